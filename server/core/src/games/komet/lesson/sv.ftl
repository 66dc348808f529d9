### Komet, taught in Swedish. Model-written.

title = Så spelar man Komet
summary = Bli av med korten först, och plocka marker på vägen. Den som har flest marker till slut vinner.

before = Innan ni börjar
need = Ni behöver vara { $least } till { $most } spelare och ha en kortlek med 52 kort utan jokrar, och fem kort ur en annan lek. Alla börjar med { $starting } marker. Kortbord räknar dem, så ni behöver inga riktiga.
star = Lägg de här fem extra korten mitt på bordet med framsidan upp. De är stjärnan. Före varje giv lägger givaren, den som delar ut, marker på dem: { $dealing } sammanlagt. Markerna på ett kort kallas insats.
chips = { $chips } { $chips ->
        [one] mark
       *[other] marker
    }
deal = Givaren blandar och delar ut alla 52 kort, ett i taget, med början till vänster. Några kan få ett kort mer än de andra. Visa inte dina kort.

playing = Så går det till
lead = Spelaren till vänster om givaren spelar ut: lägger vilket kort som helst på bordet och säger vad det är.
follow = Den som har närmast högre kort i samma färg (spader, hjärter, ruter eller klöver) spelar det, och så vidare uppåt. Det kallas en följd. Ni turas inte om, och du får spela flera kort i rad. Tvåan är lägst och esset högst.
a-sequence = En följd
stop = När ingen kan fortsätta är det stopp: efter ett ess, eller när nästa kort redan är spelat. Den som spelade det sista kortet spelar ut på nytt, med vilket kort som helst.
stake = Spelar du ett kort som också finns i stjärnan, ett värdekort, tar du insatsen på det. Insatser som ingen tar ligger kvar till nästa giv och växer.
comet = Ruter 9 är kometen. Du får spela ut den, eller lägga den mitt i vilken följd som helst i stället för nästa kort. Efter ruter 8 måste du spela den. Säg ”komet”! Då blir det alltid stopp, så du spelar ut.
the-comet = Kometen
comet-closes = När kometen är spelad tar ingen fler insatser i den given.
out = Den som först spelar sitt sista kort går ut, och given är genast slut. De andra betalar den spelaren en mark för varje kort de har kvar, sina restkort. Den som sitter med kometen betalar dubbelt.

example = Ett exempel
example-hands = Anna gav, och given är snart slut. De här korten har spelarna kvar. Alla andra är spelade, och Bo ska spela ut.
example-sequence = Bo spelar ut spader 5 och har sexan också. Cia spelar sjuan. Åttan är redan spelad, så det är stopp och Cia spelar ut.
example-stakes = Cia spelar ut ruter kung och tar { $king } marker från stjärnan. Anna spelar esset och tar { $ace }. Efter ett ess är det stopp, så Anna spelar ut.
example-comet = Anna spelar ut hjärter 3. Innan Cia hinner spela fyran lägger Bo kometen: ”Komet!” Cia får behålla sin fyra, och Bo spelar ut.
example-out = Bo spelar ut sitt sista kort, ruter dam, och går ut. Insatsen får han inte, eftersom kometen är spelad.
example-pay = Anna betalar { $anna } marker till Bo för sina restkort, och Cia betalar { $cia }. Hade ett av Cias kort varit kometen hade hon fått betala { $doubled }.

game = Hela partiet
length = Spelaren till vänster om givaren ger nästa gång. När alla har gett en gång har ni spelat ett varv, och ett parti är { $laps } varv. Du spelar vidare även om du hamnar på minus. Det som är kvar på stjärnan till slut räknas inte i ställningen. Gör ni upp delas det lika, om ni inte väljer annat.
misdeal = Har korten delats ut fel är det felgiv. Samla ihop dem, så ger samma spelare om. Har ni redan fört in något i given anger ni felgiv i Kortbord, så går alla givens marker tillbaka.
house-rules = Det här är de vanliga reglerna. När ni startar ett parti kan ni välja husregler, till exempel andra insatser eller fler varv, och då gäller de i stället.
