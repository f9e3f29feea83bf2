title: { en: A campaign, de: Die Kampagne }
rules:
  - id: FF-APP-2
    title: { en: The league, de: Die Liga }
    ours:
      en: |-
        Each round pairs the crews that have met least often, and then those closest in Reputation; the organiser can change that. An odd crew meets a guest, or has a bye that earns nothing. A crew finishes its Story Phase before it fights again.
        Crews can join, leave and come back. When one leaves or retires, its open battles are off, its Captives go home, and its own captured models are set free.
        The standings give 3 points for a win and 1 for a draw. Tier, Goals and Reputation break ties.
      de: |-
        Jede Runde paart die Crews, die sich am seltensten begegnet sind, und unter ihnen die mit ähnlichem Ruf; die Spielleitung kann das ändern. Eine übrige Crew trifft auf einen Gast oder ist spielfrei, was nichts einbringt. Vor dem nächsten Gefecht muss die Story-Phase beendet sein.
        Crews können einsteigen, aussteigen und zurückkehren. Geht eine oder tritt sie ab, entfallen ihre offenen Gefechte, ihre Gefangenen kehren heim, und ihre eigenen Modelle kommen frei.
        Die Rangliste gibt 3 Punkte für einen Sieg und 1 für ein Unentschieden. Bei Gleichstand zählen Stufe, Questziele und Ruf.

  - id: FF-APP-3
    title: { en: "The ledger, corrections and tables", de: "Kassenbuch, Korrekturen und Tabellen" }
    ours:
      en: |-
        Each change to a stock is booked with its reason, and no stock goes negative. The organiser can correct anything on a Story Sheet, and edit the die tables.
        Correcting a result books the difference. What the Story Phase has already made of it, such as injuries, stays until corrected by hand.
      de: |-
        Jede Änderung eines Vorrats wird mit ihrem Grund gebucht, und keiner wird negativ. Die Spielleitung kann alles auf einem Story-Bogen korrigieren und die Würfeltabellen ändern.
        Wird ein Ergebnis korrigiert, wird die Differenz gebucht. Was die Story-Phase schon daraus gemacht hat, etwa Verletzungen, bleibt, bis ihr es von Hand ändert.

  - id: FF-CREW-6
    title: { en: The Story Sheet, de: Der Story-Bogen }
    publisher:
      en: "It holds what lasts from battle to battle: Caps for recruits and Chems, Parts for weapons, XP for training, Scouting Points and Reach, and your Quest, Home Turf, Rivals and Captives."
      de: "Er hält fest, was von Gefecht zu Gefecht bleibt: Kronkorken für Neuzugänge und Chems, Teile für Waffen, EP fürs Training, Kundschaftspunkte und Einfluss, dazu Quest, Revier, Rivalen und Gefangene."

  - id: FF-STORY-1
    title: { en: The Story Phase, de: Die Story-Phase }
    publisher:
      en: After each battle you see to the wounded, take what the battle brought, sort out your Chems, make Story Actions, check your Quest, and update the sheet.
      de: Nach jedem Gefecht versorgst du die Verwundeten, nimmst die Folgen des Gefechts, rechnest deine Chems ab, nutzt Story-Aktionen, prüfst deine Quest und ziehst Bilanz.
    ours:
      en: We know this order from Control mode, and use it for Reach mode too.
      de: Diese Reihenfolge kennen wir aus dem Kontroll-Modus und nutzen sie auch im Einfluss-Modus.

  - id: FF-XP-1
    title: { en: Experience, de: Erfahrung }
    publisher:
      en: XP belongs to the crew. You earn 1 for turning up, 1 the first time that you Fail a Test, 1 the first time that a Champion falls, and 1 for each Goal. Scenarios add more.
      de: EP gehören der Crew. Du erhältst 1 fürs Antreten, 1 für die erste misslungene Probe, 1 für den ersten gefallenen Champion und 1 je Questziel. Aufträge bringen weitere.
    ours:
      en: Reach mode earns it in the same way.
      de: Im Einfluss-Modus gilt dasselbe.

  - id: FF-STORY-2
    title: { en: The wounded in Control mode, de: Verwundete im Kontroll-Modus }
    publisher:
      en: Roll for each model that was Incapacitated, unless this was your first game. A 1 is death, and a 10 teaches you 1 XP. In between it recovers, though a Champion may keep a Serious Injury.
      de: Würfle für jedes kampfunfähige Modell, außer nach deinem ersten Spiel. Eine 1 ist der Tod, eine 10 bringt dir 1 EP. Dazwischen erholt es sich; ein Champion kann aber eine schwere Verletzung behalten.
    ours:
      en: That happens on 2 to 5.
      de: Das geschieht bei 2 bis 5.

  - id: FF-STORY-3
    title: { en: Serious Injuries, de: Schwere Verletzungen }
    publisher:
      en: On 1 to 6, a stat other than Luck drops by 1 until it is cured. A higher roll, or the same stat again, makes the model miss the next battle.
      de: Bei 1 bis 6 sinkt ein Wert außer Glück bis zur Heilung um 1. Bei einem höheren Wurf oder demselben Wert noch einmal fehlt das Modell im nächsten Gefecht.
    ours:
      en: An injured model is no cheaper.
      de: Ein verletztes Modell wird nicht billiger.

  - id: FF-STORY-4
    title: { en: The wounded in Reach mode, de: Verwundete im Einfluss-Modus }
    players:
      en: A fallen model rolls for its Aftermath, which may send it on to a Serious Injury, and that can be fatal.
      de: Ein gefallenes Modell würfelt auf der Tabelle „Nachspiel“. Das kann zu einer schweren Verletzung führen, und die kann tödlich sein.
    ours:
      en: The numbers are ours. On a 1 it is Broken, which is two Serious Injuries. A 2 is capture, 3 or 4 one Serious Injury, 5 to 9 nothing, and 10 an XP. On the second table, 1 kills, and 2 to 7 lower a stat by 1 until it is cured. A higher roll, or the same stat again, costs the next battle. Nobody rolls after a crew’s first game.
      de: Die Zahlen sind von uns. Bei einer 1 ist es gebrochen und erleidet zwei schwere Verletzungen. Eine 2 heißt Gefangenschaft, 3 oder 4 eine schwere Verletzung, 5 bis 9 nichts und 10 ein EP. Auf der zweiten Tabelle tötet die 1, und 2 bis 7 senken einen Wert bis zur Heilung um 1. Ein höherer Wurf oder derselbe Wert noch einmal kostet das nächste Gefecht. Nach dem ersten Spiel einer Crew wird nicht gewürfelt.

  - id: FF-STORY-5
    title: { en: Control, de: Kontrolle }
    publisher:
      en: You win Control park by park. After your first game, one park becomes your Home Turf, where you always keep at least 1; it can move to where you are strongest. Control above your limit must be given up, which earns 1 XP however much it is.
      de: Kontrolle gewinnst du Park für Park. Nach deinem ersten Spiel wird einer dein Revier, in dem dir immer mindestens 1 bleibt; es kann dorthin umziehen, wo du am stärksten bist. Kontrolle über deinem Limit musst du abgeben; das bringt 1 EP, gleich wie viel es ist.

  - id: FF-STORY-6
    title: { en: Leftover Chems, de: Übrige Chems }
    players:
      en: Common Chems do not keep. Rare ones do, or sell for 15 Caps a dose.
      de: Gewöhnliche Chems halten sich nicht. Seltene schon, oder du verkaufst sie für 15 Kronkorken je Dosis.
    ours:
      en: What you craft later in this phase is there for the next battle.
      de: Was du später in dieser Phase herstellst, bleibt fürs nächste Gefecht.

  - id: FF-QUEST-1
    title: { en: Quests, de: Quests }
    publisher:
      en: After your first game you choose a Quest Line, with a Quest for each Tier. A Quest is a list of Goals, and a mark that you have made on one is never lost.
      de: Nach deinem ersten Spiel wählst du eine Questreihe mit einer Quest je Stufe. Eine Quest besteht aus Questzielen, und ein einmal gesetzter Haken geht nie verloren.
    ours:
      en: Only your present Tier’s Goals count, and not the first game. A Goal of owning something is marked at once, but once a phase at most. Subfactions share their parent’s lines. A Faction without any borrows those that it could finish.
      de: Es zählen nur die Ziele deiner jetzigen Stufe, und nicht das erste Spiel. Ein Ziel, etwas zu besitzen, wird sofort abgehakt, aber höchstens einmal je Phase. Unterfraktionen teilen die Reihen ihrer Fraktion. Wer keine hat, leiht sich solche, die er schaffen kann.

  - id: FF-QUEST-5
    title: { en: What counts for a Goal, de: Was für ein Questziel zählt }
    ours:
      en: XP from Goals is not counted as earned in a game. Of two training dice, the one that you use counts. In Control mode, Display Dominance would be impossible within the limit, so you can hold its five parks one after another.
      de: EP aus Questzielen gelten nicht als im Spiel verdient. Von zwei Trainingswürfeln zählt der, den du nutzt. Im Kontroll-Modus wäre „Stärke zeigen“ innerhalb des Limits unmöglich; darum darfst du seine fünf Parks nacheinander halten.

  - id: FF-QUEST-2
    title: { en: Rising a Tier, de: Eine Stufe aufsteigen }
    players:
      en: With every Goal achieved, Tier 2 costs 100 Caps and Tier 3 costs 200. Another 50 lets you switch Quest Lines on the way. In Control mode a crew that finishes its third Quest retires.
      de: Sind alle Questziele erreicht, kostet die zweite Stufe 100 Kronkorken und die dritte 200. Für weitere 50 wechselst du dabei die Questreihe. Im Kontroll-Modus tritt eine Crew nach ihrer dritten Quest ab.

  - id: FF-QUEST-4
    title: { en: Ascending into Legend, de: Zur Legende werden }
    publisher:
      en: In Reach mode, a crew at the end of its Quest Line can become a legend.
      de: Im Einfluss-Modus kann eine Crew am Ende ihrer Questreihe zur Legende werden.
    ours:
      en: You decide if and when. The crew retires, and its Natural Leader enters the hall of fame, or else its dearest Champion.
      de: Ob und wann, entscheidest du. Die Crew tritt ab, und ihr geborener Anführer kommt in die Ruhmeshalle, ersatzweise ihr teuerster Champion.

  - id: FF-QUEST-3
    title: { en: A Legacy crew, de: Das Erbe antreten }
    players:
      en: Your next crew can inherit up to one Champion and two Grunts from a retired one, and pays their present Ratings from its budget. The Champion may become its only Natural Leader.
      de: Deine nächste Crew kann von einer abgetretenen bis zu einen Champion und zwei Handlanger erben und zahlt deren jetzige Wertung aus ihrem Budget. Der Champion darf ihr einziger geborener Anführer werden.
    ours:
      en: There is one heir, and it stays in the Faction. Outsiders do not come along, but old injuries do.
      de: Es gibt nur einen Erben, und er bleibt in der Fraktion. Außenseiter kommen nicht mit, alte Verletzungen schon.

  - id: FF-STORY-8
    title: { en: Closing the phase, de: Bilanz }
    players:
      en: Your Reputation is added up anew. Control mode leaves out Absent models.
      de: Dein Ruf wird neu zusammengezählt. Im Kontroll-Modus bleiben abwesende Modelle außen vor.
    ours:
      en: |-
        Overseer keeps it current all the time. Whoever has missed this battle is back, unless a Captive.
        A crew is never left with nobody to field: resting models get up, or else a Captive escapes, or else its Caps are filled up to 250 for recruits.
      de: |-
        Overseer hält ihn ständig aktuell. Wer dieses Gefecht verpasst hat, ist wieder dabei, außer Gefangenen.
        Keine Crew bleibt ohne einsatzbereite Modelle: Ruhende stehen auf, sonst entkommt ein Gefangener, sonst werden ihre Kronkorken zum Anwerben auf 250 aufgefüllt.
