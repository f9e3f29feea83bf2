title: { en: Critical Effects, de: Kritische Effekte }
rules:
  - id: FF-TEST-5
    title: { en: When they happen, de: Wann sie eintreten }
    publisher:
      en: A Hit on a Luck Die in an attack sets off a Critical Effect of the weapon. You get only one, and choose which.
      de: Trifft bei einem Angriff ein Glückswürfel, löst er einen kritischen Effekt der Waffe aus. Es gibt nur einen, und du wählst ihn.

  - id: FF-CRIT-1
    title: { en: Ignite, de: Entzünden }
    players:
      en: The Target rolls that many dice. Each that beats its Agility adds a point to the Damage.
      de: Das Ziel wirft so viele Würfel. Jeder über seiner Beweglichkeit erhöht den Schaden um 1.

  - id: FF-CRIT-2
    title: { en: Pierce, de: Durchschlag }
    players:
      en: The Target meets this Damage with 1 Endurance less.
      de: Das Ziel hat gegen diesen Schaden 1 Ausdauer weniger.

  - id: FF-CRIT-3
    title: { en: Maim, de: Verstümmeln }
    players:
      en: The Target gets an extra Harm.
      de: Das Ziel erhält eine zusätzliche Blessur.

  - id: FF-CRIT-4
    title: { en: Meltdown, de: Kernschmelze }
    players:
      en: The Target must score as many Hits on 2E as it has Harm, or be Injured.
      de: Das Ziel muss mit 2E so viele Treffer schaffen, wie es Blessuren hat, sonst wird es verletzt.

  - id: FF-CRIT-5
    title: { en: Poison, de: Gift }
    players:
      en: The Target rolls that many dice, and each that beats its Endurance is a Harm. Harm that no longer fits Injures it.
      de: Das Ziel wirft so viele Würfel; jeder über seiner Ausdauer ist eine Blessur. Blessuren über seinem Limit verletzen es.
    ours:
      en: Every such point is an Injury of its own.
      de: Jeder solche Punkt ist eine eigene Verletzung.

  - id: FF-CRIT-6
    title: { en: Tranquilize, de: Betäuben }
    players:
      en: It works like Poison, but a model that these dice put Out wakes up unhurt after the battle.
      de: Es wirkt wie Gift, doch wen diese Würfel kampfunfähig machen, der wacht nach dem Gefecht unversehrt auf.

  - id: FF-CRIT-7
    title: { en: Suppress, de: Niederhalten }
    players:
      en: The Target rolls that many dice. If even one beats its Intelligence, it Suffers 1 Fatigue.
      de: Das Ziel wirft so viele Würfel. Liegt auch nur einer über seiner Intelligenz, erleidet es 1 Ermüdung.

  - id: FF-CRIT-8
    title: { en: Pushback, de: Zurückstoßen }
    players:
      en: The Target rolls that many dice, and is knocked back an inch for each that beats its Strength.
      de: Das Ziel wirft so viele Würfel und wird für jeden über seiner Stärke einen Zoll weggestoßen.
    ours:
      en: It stops at a base, solid terrain, or the edge of the board or its roof, and ignores Proximity. It may end up Engaged, which earns nobody a die.
      de: Es stoppt an einer Base, an massivem Gelände und am Rand des Felds oder Dachs; Nahbereiche zählen nicht. Es kann so gebunden werden, was niemandem einen Würfel bringt.

  - id: FF-CRIT-9
    title: { en: Haul, de: Heranziehen }
    players:
      en: You roll that many dice, and drag the Target an inch closer for each that is no higher than your Strength.
      de: Du wirfst so viele Würfel und ziehst das Ziel für jeden, der deine Stärke nicht übersteigt, einen Zoll heran.
    ours:
      en: It stops as a pushed model does. If it ends up Engaged, there is no die for that.
      de: Es stoppt wie ein weggestoßenes Modell. Wird es so gebunden, gibt es dafür keinen Würfel.

  - id: FF-CRIT-10
    title: { en: Seize, de: Packen }
    players:
      en: You Back Off at no cost, and take the Target with you.
      de: Du löst dich kostenlos und nimmst das Ziel mit.
    ours:
      en: If you cannot Back Off, nothing happens.
      de: Kannst du dich nicht lösen, passiert nichts.

  - id: FF-CRIT-11
    title: { en: Showstopper, de: Volltreffer }
    players:
      en: If the Damage Injures a Target that is full of Harm, the Harm that does not fit is a second Injury.
      de: Verletzt der Schaden ein Ziel mit vollen Blessuren, wird die überzählige zu einer zweiten Verletzung.
