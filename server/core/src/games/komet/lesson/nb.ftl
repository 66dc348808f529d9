### Komet, taught in Norwegian bokmål. Model-written.

title = Slik spiller dere Komet
summary = Bli først kvitt kortene, og samle sjetonger underveis. Den som har flest sjetonger til slutt, vinner.

before = Før dere begynner
need = Dere må være { $least } til { $most } spillere og ha en kortstokk med 52 kort uten jokere, og fem kort fra en annen stokk. Alle begynner med { $starting } sjetonger. Kortbord teller dem, så dere trenger ingen ekte.
star = Legg disse fem ekstra kortene midt på bordet med forsiden opp. De er stjernen. Før hver runde legger giveren, den som deler ut, sjetonger på dem: { $dealing } til sammen. Sjetongene på et kort kalles innsats.
chips = { $chips } { $chips ->
        [one] sjetong
       *[other] sjetonger
    }
deal = Giveren stokker og deler ut alle 52 kortene, ett om gangen, og begynner til venstre. Noen kan få ett kort mer enn de andre. Ikke vis kortene dine.

playing = Slik går det for seg
lead = Spilleren til venstre for giveren spiller ut: legger et hvilket som helst kort på bordet og sier hva det er.
follow = Den som har kortet rett over i samme kortfarge (spar, hjerter, ruter eller kløver), spiller det, og slik fortsetter det oppover. Det kalles en rekke. Dere spiller ikke etter tur, og du kan spille flere kort på rad. Toeren er lavest og esset høyest.
a-sequence = En rekke
stop = Når ingen kan fortsette, er det stopp: etter et ess, eller når neste kort allerede er spilt. Den som spilte det siste kortet, spiller ut på nytt, med et hvilket som helst kort.
stake = Spiller du et kort som også ligger i stjernen, et verdikort, tar du innsatsen på det. Innsatser som ingen tar, blir liggende til neste runde og vokser.
comet = Ruter 9 er kometen. Du kan spille den ut, eller legge den midt i en hvilken som helst rekke i stedet for neste kort. Etter ruter 8 må du spille den. Si «komet»! Da blir det alltid stopp, så du spiller ut.
the-comet = Kometen
comet-closes = Når kometen er spilt, tar ingen flere innsatser i den runden.
out = Den som først spiller sitt siste kort, går ut, og runden er straks over. De andre betaler den spilleren én sjetong for hvert kort de har igjen, restkortene. Den som sitter med kometen, betaler dobbelt.

example = Et eksempel
example-hands = Anna ga, og runden er snart over. Disse kortene har spillerne igjen. Alle de andre er spilt, og Bo skal spille ut.
example-sequence = Bo spiller ut spar 5 og har sekseren også. Cia spiller sjueren. Åtteren er allerede spilt, så det er stopp, og Cia spiller ut.
example-stakes = Cia spiller ut ruter konge og tar { $king } sjetonger fra stjernen. Anna spiller esset og tar { $ace }. Etter et ess er det stopp, så Anna spiller ut.
example-comet = Anna spiller ut hjerter 3. Før Cia rekker å spille fireren, legger Bo kometen: «Komet!» Cia beholder fireren, og Bo spiller ut.
example-out = Bo spiller ut sitt siste kort, ruter dame, og går ut. Innsatsen får han ikke, siden kometen er spilt.
example-pay = Anna betaler { $anna } sjetonger til Bo for restkortene sine, og Cia betaler { $cia }. Hadde ett av Cias kort vært kometen, måtte hun ha betalt { $doubled }.

game = Hele spillet
length = Spilleren til venstre for giveren gir neste gang. Når alle har gitt én gang, har dere spilt en omgang, og et spill er { $laps } omganger. Du spiller videre selv om du går i minus. Det som ligger igjen på stjernen til slutt, teller ikke i stillingen. Gjør dere opp, deles det likt, hvis dere ikke velger noe annet.
misdeal = Er kortene delt ut feil, er det feilgiving. Samle dem inn, så gir samme spiller på nytt. Har dere allerede registrert noe i runden, registrerer dere feilgiving i Kortbord, så går alle rundens sjetonger tilbake.
house-rules = Dette er de vanlige reglene. Når dere starter et spill, kan dere velge husregler, for eksempel andre innsatser eller flere omganger, og da gjelder de i stedet.
