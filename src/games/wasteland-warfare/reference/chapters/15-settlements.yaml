title: { en: Settlements, de: Siedlungen }
rules:
  - id: WW-SET-1
    title: { en: Founding a settlement, de: Eine Siedlung gründen }
    players:
      en: A settlement links your battles. It starts without caps, but with two small generators, Stores, a Maintenance Shed and a Listening Post, on 15 plots. Ten more cost 500 caps, or five completed quests.
      de: Eine Siedlung verbindet deine Schlachten. Sie beginnt ohne Kronkorken, aber mit zwei kleinen Generatoren, Lager, Wartungsschuppen und Horchposten auf 15 Bauplätzen. Zehn weitere kosten 500 Kronkorken oder fünf erfüllte Quests.

  - id: WW-SET-2
    title: { en: After a battle, de: Nach der Schlacht }
    players:
      en: You earn 120 caps for a defeat and otherwise 200, and 50 more for a battle of 1,000 caps or over. All your models recover. Every Maintenance Shed saves an item or two boosts, and unique items need none. The rest is sold at its cost.
      de: Für eine Niederlage erhältst du 120 Kronkorken, sonst 200, und 50 mehr für eine Schlacht ab 1.000 Kronkorken. Alle Modelle erholen sich. Jeder Wartungsschuppen bewahrt einen Gegenstand oder zwei Boosts, Einzigartiges braucht keinen. Der Rest wird zu seinem Preis verkauft.
    ours:
      en: What you took along returns even if it was consumed or never handed out. A find counts only if someone still has it. Boosts fetch nothing. Repairs to power armour are free, as we have no station for them.
      de: Was du mitgenommen hast, kehrt zurück, auch wenn es verbraucht oder nie verteilt wurde. Ein Fund zählt nur, wenn ihn am Ende jemand trägt. Boosts bringen keinen Erlös. Power Armor wird kostenlos repariert, weil uns die Station dafür fehlt.

  - id: WW-SET-3
    title: { en: "Build, draw and select", de: "Bauen, ziehen, auswählen" }
    players:
      en: |-
        First spend caps on structures and perks; scrapping refunds half. Most structures need 1 power to work, and nobody learns more than one perk between two battles. Then every working structure draws its cards.
        Last, each Stores releases an item or two boosts for the next battle, and each Lockers holds an item until after it. The rest is sold.
        Beyond those cards, your models have just their standard equipment. Your Leader stays the same until it is removed in a battle.
      de: |-
        Gib zuerst Kronkorken für Bauwerke und Perks aus; Verschrotten bringt die Hälfte zurück. Die meisten Bauwerke brauchen 1 Strom, und niemand lernt zwischen zwei Schlachten mehr als einen Perk. Dann zieht jedes Bauwerk in Betrieb seine Karten.
        Zuletzt gibt jedes Lager einen Gegenstand oder zwei Boosts für die nächste Schlacht aus, und jeder Spind verwahrt einen Gegenstand bis danach. Der Rest wird verkauft.
        Außer diesen Karten haben deine Modelle nur ihre Grundausrüstung. Dein Anführer bleibt derselbe, bis er in einer Schlacht entfernt wird.
    ours:
      en: |-
        When power or water is short, older structures get it, so switch one off to favour another. Standard equipment is what the AI card lists, or our own list where there is none, and light armour for most people.
        An item goes to one unit, however many models that has. A perk is learned by a unit, and one of its models has it in each battle. You need no perk for workbenches or mods.
      de: |-
        Sind Strom oder Wasser knapp, gehen ältere Bauwerke vor; schalte eines ab, um ein anderes zu versorgen. Grundausrüstung ist, was die KI-Karte nennt, ersatzweise unsere eigene Liste, dazu für die meisten eine leichte Rüstung.
        Ein Gegenstand geht an eine Einheit, gleich wie viele Modelle sie hat. Einen Perk lernt eine Einheit, und in jeder Schlacht hat ihn eines ihrer Modelle. Werkbänke und Mods brauchen keinen Perk.

  - id: WW-SET-4
    title: { en: Structures and exploring, de: Bauwerke und Erkunden }
    players:
      en: Generators and pumps supply the rest. Shops and workbenches draw items, and larger shops give more to choose from. A Ranger Outpost sends your Leader exploring once, and the Listening Post as often as you pay 50 caps. A Leader who was removed in the last battle tests at −2. The catalogue has all prices, and allows five Crop Fields and one Listening Post.
      de: Generatoren und Pumpen versorgen den Rest. Läden und Werkbänke ziehen Gegenstände, größere Läden bieten mehr Auswahl. Ein Rangerposten schickt deinen Anführer einmal auf Erkundung, der Horchposten so oft, wie du 50 Kronkorken zahlst. Wurde er in der letzten Schlacht entfernt, legt er die Probe mit −2 ab. Alle Preise stehen im Katalog; erlaubt sind fünf Äcker und ein Horchposten.
    ours:
      en: Every structure has a complete deck to itself, and cards that you pass over are worth nothing. To explore, the Leader rolls just the skill die, against a printed attribute.
      de: Jedes Bauwerk hat einen vollständigen Stapel für sich, und verschmähte Karten bringen nichts ein. Beim Erkunden wirft der Anführer nur den Fertigkeitswürfel gegen ein gedrucktes Attribut.

  - id: WW-SET-5
    title: { en: "Events, boosts and quests", de: "Ereignisse, Boosts und Quests" }
    players:
      en: In a settlement’s battles, each round after the first draws an event for both sides, unless one is still in play. Boosts are secret cards, and you can play one with each action. You select no more of them than your Leader’s highest attribute, and a rival has up to half of its own Leader’s, rounded up. You may also bring a secret quest, which can be tried again until it is completed.
      de: In den Schlachten einer Siedlung wird ab Runde 2 jede Runde ein Ereignis für beide Seiten gezogen, sofern keines mehr im Spiel ist. Boosts sind geheime Karten, von denen du zu jeder Aktion eine spielen darfst. Das höchste Attribut deines Anführers begrenzt, wie viele du auswählst; für die Gegenseite gilt die aufgerundete Hälfte von dem ihres Anführers. Außerdem kannst du eine geheime Quest mitnehmen und sie so oft versuchen, bis sie erfüllt ist.
    ours:
      en: We wrote these cards. Play a boost in the model’s own activation, ahead of the action. A rival gets random boosts and no quest, and the AI cards neither. Cards won by a quest skip the Shed, but must pass through Stores.
      de: Diese Karten sind von uns. Einen Boost spielst du in der eigenen Aktivierung des Modells, vor der Aktion. Die Gegenseite bekommt zufällige Boosts und keine Quest, die KI-Karten keines von beiden. Karten aus einer Quest brauchen keinen Schuppen, wohl aber ein Lager.
