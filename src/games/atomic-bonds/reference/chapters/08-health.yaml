title: { en: Health and experience, de: Gesundheit und Erfahrung }
rules:
  - id: AB-HP-1
    title: { en: HP and rads, de: TP und Rads }
    players:
      en: "They sit on one track and close in on each other: damage brings your HP down, and rads climb up from zero. When they meet, you are killed. You cannot heal past your maximum, usually 16."
      de: "Beide liegen auf derselben Leiste und laufen aufeinander zu: Schaden senkt deine TP, Rads steigen von null an. Treffen sie sich, fällst du. Über dein Maximum, meist 16, heilst du nicht."

  - id: AB-HP-2
    title: { en: Being killed, de: Fallen }
    players:
      en: Your turn is over, and the cards in your inventory are lost. You get up on the starting tile with full HP, still with your rads and what you had equipped.
      de: Dein Zug ist vorbei und dein Gepäck verloren. Du stehst auf dem Startgebiet mit vollen TP wieder auf, samt deinen Rads und allem, was du ausgerüstet hattest.
    ours:
      en: Nothing else is lost, not even your caps. If you die in the middle of a card, its further rewards and harm pass you by, and its further tests and fights fail. The map, the quests and the team are still affected.
      de: Sonst verlierst du nichts, auch keine Kronkorken. Fällst du mitten in einer Karte, entgehen dir ihr restlicher Lohn und Schaden, und ihre weiteren Proben und Kämpfe scheitern. Auf Spielplan, Quests und Team wirkt sie trotzdem.

  - id: AB-HP-3
    title: { en: Being eliminated, de: Ausscheiden }
    players:
      en: With so many rads that even full HP would not get you up, you are out of the game, and all that you own is discarded.
      de: Hast du so viele Rads, dass selbst volle TP nicht mehr reichen, scheidest du aus, und dein ganzer Besitz wird abgelegt.

  - id: AB-MUT-1
    title: { en: Mutating, de: Mutieren }
    publisher:
      en: At 5 rads your mutation comes to light. It has a good side and a bad one, and curing the rads does not undo it.
      de: Bei 5 Rads kommt deine Mutation zum Vorschein. Sie hat eine gute und eine schlechte Seite und bleibt, auch wenn du die Rads loswirst.
    ours:
      en: More than 5 at a stroke counts too, and it takes effect before Overseer checks whether you are dead. One that forbids companions or Well Rested takes them away at once. The Ghoul does not mutate.
      de: Auch mehr als 5 auf einen Schlag zählen, und sie wirkt, bevor geprüft wird, ob du fällst. Verbietet sie Begleiter oder „Ausgeruht“, verlierst du beides sofort. Der Ghul mutiert nicht.

  - id: AB-CARD-3
    title: { en: The mutations, de: Die Mutationen }
    publisher:
      en: Adrenal Reaction trades 4 of your maximum HP for an extra hit whenever you take the fight action.
      de: „Adrenalinreaktion“ kostet 4 maximale TP und gibt dafür einen Treffer mehr bei jeder deiner Kampfaktionen.
    ours:
      en: The other thirteen are ours. Each card says what it gives and what it takes.
      de: Die anderen dreizehn sind von uns. Auf jeder Karte steht, was sie gibt und was sie nimmt.

  - id: AB-XP-1
    title: { en: Experience, de: Erfahrung }
    players:
      en: Each XP moves a peg on to the next letter that you have. One step past the last, you gain a level and start over. So the more letters you have, the longer a level takes.
      de: Jeder EP schiebt einen Stift zum nächsten Buchstaben, den du hast. Einen Schritt nach dem letzten steigst du auf und beginnst von vorn. Je mehr Buchstaben du hast, desto länger dauert also eine Stufe.

  - id: AB-XP-2
    title: { en: Several XP at once, de: Mehrere EP auf einmal }
    players:
      en: All of the XP is counted first, and the levels that it brings come afterwards.
      de: Erst werden alle EP gezählt, danach folgen die Aufstiege, die sie bringen.
    ours:
      en: The peg stays under its letter when you gain a new one.
      de: Der Stift bleibt unter seinem Buchstaben, wenn ein neuer dazukommt.

  - id: AB-XP-3
    title: { en: Gaining a level, de: Aufsteigen }
    players:
      en: You are offered two random letters and take one. If you have it already, you get a perk of that letter instead. With none of those left, a perk of any of your letters will do.
      de: Du bekommst zwei zufällige Buchstaben angeboten und nimmst einen. Hast du ihn schon, erhältst du stattdessen ein Talent dieses Buchstabens. Ist keines mehr da, darf es eines zu einem deiner anderen Buchstaben sein.

  - id: AB-PERK-1
    title: { en: Perks, de: Talente }
    players:
      en: A perk works once, and then others can learn it again. Unless it says differently, use it on your turn, between actions or while moving.
      de: Ein Talent wirkt einmal, danach kann es wieder gelernt werden. Steht nichts anderes darauf, nutzt du es in deinem Zug, zwischen Aktionen oder unterwegs.

  - id: AB-PERK-2
    title: { en: Which perks there are, de: Welche Talente es gibt }
    players:
      en: One of them raises the limit of your inventory.
      de: Eines davon vergrößert dein Gepäck.
    ours:
      en: We made up two for each letter. The one for your inventory belongs to Strength, is never spent and lets you carry two more cards.
      de: Wir haben zwei je Buchstabe erfunden. Das fürs Gepäck gehört zu Stärke, wird nie verbraucht und lässt dich zwei Karten mehr tragen.

  - id: AB-TRAIT-1
    title: { en: Traits, de: Merkmale }
    players:
      en: "They come as opposites: Well Rested or Addicted, Idolized or Vilified, Synth or Super Mutant. A new trait pushes out its opposite, if that is not locked."
      de: "Sie bilden Gegensätze: Ausgeruht oder Süchtig, Verehrt oder Verachtet, Synth oder Supermutant. Ein neues Merkmal verdrängt sein Gegenteil, sofern das nicht fest ist."

  - id: AB-TRAIT-2
    title: { en: Locked traits, de: Feste Merkmale }
    ours:
      en: Addicted, Synth and Super Mutant go only when a card expressly removes them. While you are Addicted, no camp makes you Well Rested.
      de: Süchtig, Synth und Supermutant wirst du nur los, wenn eine Karte es ausdrücklich sagt. Solange du süchtig bist, macht dich keine Rast ausgeruht.

  - id: AB-TRAIT-3
    title: { en: Well Rested, de: Ausgeruht }
    players:
      en: Give it up for one more reroll, whether you are fighting or testing. Other traits do nothing until a card asks about them.
      de: Gib es für einen weiteren Neuwurf her, im Kampf oder bei einer Probe. Andere Merkmale bewirken nichts, bis eine Karte danach fragt.
