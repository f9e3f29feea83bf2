title: { en: "Encounters, quests and goals", de: "Begegnungen, Quests und Ziele" }
rules:
  - id: AB-ENC-1
    title: { en: Having an encounter, de: Eine Begegnung erleben }
    players:
      en: "On an encounter icon, spend an action to draw a card for that kind of place: the wasteland, a settlement or a vault. A vault is shut until the story has given it cards."
      de: "Auf einem Begegnungssymbol ziehst du für eine Aktion eine Karte zu dieser Art Ort: Ödland, Siedlung oder Vault. Ein Vault bleibt zu, bis die Geschichte ihm Karten gegeben hat."

  - id: AB-ENC-2
    title: { en: Choosing, de: Die Wahl }
    players:
      en: You read the scene and pick an option without knowing how it ends. Some are open only if you meet their requirement, and some leave you no choice if you do.
      de: Du liest die Szene und wählst, ohne den Ausgang zu kennen. Manche Möglichkeiten stehen nur offen, wenn du ihre Bedingung erfüllst, und manche lassen dir dann keine Wahl.

  - id: AB-ENC-3
    title: { en: Encounter levels, de: Begegnungsstufen }
    players:
      en: The number on the icon is the level. Many rewards and dangers grow with it.
      de: Die Zahl am Symbol ist die Stufe. Viele Belohnungen und Gefahren wachsen mit ihr.
    ours:
      en: Where there is no icon, the level is 1.
      de: Wo kein Symbol ist, gilt Stufe 1.

  - id: AB-ENC-4
    title: { en: After an encounter, de: Nach der Begegnung }
    players:
      en: The card goes under its deck and may come round again, unless it leaves the game.
      de: Die Karte kommt unter ihren Stapel und kann wiederkehren, sofern sie nicht das Spiel verlässt.
    ours:
      en: Where the deck has no cards, there is no encounter to be had.
      de: Wo der Stapel keine Karten hat, gibt es keine Begegnung.

  - id: AB-LIB-1
    title: { en: New encounter cards, de: Neue Begegnungskarten }
    players:
      en: The story can add a card to a deck. It is mixed in among the top cards, one for each survivor, so you will meet it soon.
      de: Die Geschichte kann einem Stapel eine Karte hinzufügen. Sie wird unter die obersten gemischt, eine je Figur, und begegnet euch also bald.

  - id: AB-LIB-2
    title: { en: Staging and trashing, de: Auslegen und entfernen }
    players:
      en: A staged card comes out of the library and lies open for all. A trashed one is gone for the rest of the game.
      de: Eine ausgelegte Karte kommt aus der Bibliothek und liegt für alle offen. Eine entfernte ist für den Rest der Partie fort.
    ours:
      en: Each card leaves the library only once; calling for it again has no effect.
      de: Jede Karte verlässt die Bibliothek nur einmal; ein zweiter Aufruf bleibt ohne Wirkung.

  - id: AB-LIB-3
    title: { en: Variants of a card, de: Varianten einer Karte }
    players:
      en: New California has several versions of some story cards.
      de: In Neukalifornien gibt es manche Karten der Geschichte in mehreren Fassungen.
    ours:
      en: Chance picks the one that you get.
      de: Welche ihr bekommt, entscheidet der Zufall.

  - id: AB-VAULT-1
    title: { en: Vaults and rooms, de: Vaults und Räume }
    players:
      en: Every vault has its own encounters. In Vault 44 they open rooms, which become new spaces.
      de: Jeder Vault hat eigene Begegnungen. In Vault 44 öffnen sie Räume, die zu neuen Feldern werden.
    ours:
      en: A room counts as a named space. You can reach it only from where it was opened, or from rooms that open off it.
      de: Ein Raum gilt als Feld mit Namen. Du erreichst ihn nur von dort, wo er geöffnet wurde, oder aus Räumen, die von ihm abgehen.

  - id: AB-QUEST-1
    title: { en: Quests, de: Quests }
    players:
      en: "An open quest belongs to nobody: anyone may complete one of its objectives. Until a result closes it, that can be done again and again."
      de: "Eine offene Quest gehört niemandem: Alle dürfen ihre Aufgaben erfüllen. Bis ein Ergebnis sie schließt, geht das immer wieder."

  - id: AB-QUEST-2
    title: { en: Objectives that take an action, de: Aufgaben mit Aktion }
    players:
      en: Meet the requirement, spend an action, and go through the steps, which often include a test or a fight.
      de: Erfülle die Bedingung, gib eine Aktion aus und geh die Schritte durch. Oft gehört eine Probe oder ein Kampf dazu.
    ours:
      en: If you fail, the action is gone, but you can try again.
      de: Scheiterst du, ist die Aktion weg, aber du darfst es erneut versuchen.

  - id: AB-QUEST-3
    title: { en: Objectives that complete by themselves, de: "Aufgaben, die sich von selbst erfüllen" }
    players:
      en: These need no quest action. Just do what they describe, such as killing a certain enemy.
      de: Sie brauchen keine eigene Aktion. Tu einfach, was sie beschreiben, etwa einen bestimmten Gegner besiegen.
    ours:
      en: Only what you do once the quest is open counts, so not the kill or encounter that opened it. If a deed fits two objectives, you pick one. “Rads in one turn” adds up the whole turn.
      de: Es zählt nur, was geschieht, wenn die Quest schon offen ist, also nicht der Sieg oder die Begegnung, die sie eröffnet hat. Passt eine Tat zu zwei Aufgaben, wählst du eine. „Rads in einem Zug“ zählt den ganzen Zug zusammen.

  - id: AB-QUEST-4
    title: { en: Quest markers, de: Questmarker }
    players:
      en: A marker ties a place on the map to its quest. On screen it is a pin.
      de: Ein Marker verbindet einen Ort des Spielplans mit seiner Quest. Am Bildschirm ist er eine Nadel.
    ours:
      en: If several places fit the quest’s words, chance picks one. If none is of the kind asked for, another will do.
      de: Passen mehrere Orte, entscheidet der Zufall. Gibt es keinen der verlangten Art, tut es ein anderer.

  - id: AB-QUEST-5
    title: { en: Requirements and counters, de: Bedingungen und Zähler }
    players:
      en: An objective may want you in a certain place, or ask for a trait or a deed. Some quests keep a counter, which must reach a number first.
      de: Eine Aufgabe kann einen bestimmten Ort, ein Merkmal oder eine Tat verlangen. Manche Quests führen einen Zähler, der erst einen Wert erreichen muss.

  - id: AB-QUEST-6
    title: { en: "Results, and being held", de: Ergebnisse und Festsitzen }
    players:
      en: Results happen in the order written. They reward or harm you, move factions and tokens, and carry the story on. A quest can also hold you, and then its actions are the only ones that you have.
      de: Ergebnisse treten der Reihe nach ein. Sie belohnen dich oder schaden dir, bewegen Fraktionen und Marker und führen die Geschichte fort. Eine Quest kann dich auch festhalten; dann bleiben dir nur ihre Aktionen.
    ours:
      en: While held you are off the map. Enemies ignore you, and there is no assisting or trading with you. You are free once the quest closes, or if you are killed.
      de: Solange du festsitzt, bist du nicht auf dem Spielplan. Gegner beachten dich nicht, und Hilfe oder Tausch gibt es mit dir nicht. Frei bist du spätestens, wenn die Quest schließt oder du fällst.

  - id: AB-QUEST-7
    title: { en: The main quest, de: Die Hauptquest }
    players:
      en: It usually opens with one objective for each faction. The one that you complete helps that faction, and decides which chapter comes next.
      de: Sie beginnt meist mit je einer Aufgabe für beide Fraktionen. Die erfüllte hilft ihrer Fraktion und bestimmt, welches Kapitel folgt.

  - id: AB-COOP-3
    title: { en: When a quest advances a faction, de: Wenn eine Quest eine Fraktion voranbringt }
    publisher:
      en: Your own faction has no place on the track. When it would advance, you get the “+” reward of your sheet.
      de: Eure eigene Fraktion steht nicht auf der Leiste. Würde sie vorrücken, erhaltet ihr die „+“-Belohnung eures Bogens.
    ours:
      en: You get it for every plus sign. If the quest favours the opposing faction, that one really does advance.
      de: Es gibt sie für jedes Pluszeichen. Begünstigt die Quest die Gegenseite, rückt diese wirklich vor.

  - id: AB-GOAL-1
    title: { en: Goals, de: Ziele }
    publisher:
      en: The team can tick off a goal whenever it meets it. Two copies of a goal need twice the work.
      de: Das Team kann ein Ziel abhaken, sobald es erfüllt ist. Liegt dasselbe Ziel zweimal aus, ist auch doppelt so viel nötig.

  - id: AB-GOAL-2
    title: { en: "Surplus goals, and goals with a price", de: Überzählige Ziele und Ziele mit Preis }
    publisher:
      en: Every goal beyond those that you need throws the opposing faction back two spaces.
      de: Jedes Ziel über die nötigen hinaus wirft die Gegenseite zwei Felder zurück.
    ours:
      en: It stops at the start of the track, and no new goals are drawn. Most goals complete by themselves. One with a price is paid by a single survivor, on their turn, if they wish, and takes no action.
      de: Weiter als bis zum Anfang der Leiste geht es nicht, und neue Ziele kommen nicht nach. Die meisten Ziele erfüllen sich von selbst. Eines mit Preis bezahlt eine einzelne Figur freiwillig in ihrem Zug, ohne Aktion.

  - id: AB-CARD-1
    title: { en: The goals, de: Die Zielkarten }
    publisher:
      en: One goal asks for three workshop upgrades.
      de: Ein Ziel verlangt drei Werkstattausbauten.
    players:
      en: Others ask you to hand in weapons, give away caps or kill strong enemies.
      de: Andere verlangen, Waffen abzugeben, Kronkorken zu spenden oder starke Gegner zu besiegen.
    ours:
      en: Their exact numbers, and the rest of the twelve, are ours.
      de: Ihre genauen Zahlen und der Rest der zwölf sind von uns.

  - id: AB-WORK-1
    title: { en: The workshop, de: Die Werkstatt }
    publisher:
      en: Where a rival would earn an agenda, a team earns an upgrade for its workshop. Most help once and a few for good, and all stay there to be counted.
      de: Wo es im Spiel gegeneinander eine Agenda gäbe, erhält das Team einen Ausbau für seine Werkstatt. Die meisten helfen einmal, einige dauerhaft, und alle bleiben liegen und zählen mit.
    ours:
      en: Once all are built, there are no more.
      de: Sind alle gebaut, gibt es keine weiteren.

  - id: AB-CARD-5
    title: { en: The upgrades, de: Die Ausbauten }
    publisher:
      en: Tinker’s Workbench fetches a Junk card for each workbench that the team has.
      de: Die Bastlerwerkbank beschafft für jede Werkbank des Teams eine Schrottkarte.
    ours:
      en: The other eleven are ours, three more workbenches among them.
      de: Die anderen elf sind von uns, darunter drei weitere Werkbänke.
