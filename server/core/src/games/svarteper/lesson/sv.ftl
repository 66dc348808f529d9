### Svarteper, taught in Swedish. Model-written.

title = Så spelar man Svarte Petter
summary = Dra kort från varandra och lägg ner par. Ett kort saknar make, och den som sitter kvar med det förlorar.

before = Innan ni börjar
need = Ni behöver vara { $least } till { $most } spelare och ha en kortlek utan jokrar. Ta bort klöver knekt. Då saknar spader knekt make: han är Svarte Petter.
taken-out = Ta bort
odd-card = Svarte Petter
pairs = Ett par är två kort med samma valör, till exempel två sjuor eller två damer, där båda är röda eller båda svarta.
a-pair = Ett par
no-pair = Inget par
deal = En av er är givare: blandar och delar ut alla kort, ett i taget, med början till vänster. Några kan få ett kort mer än de andra. Visa inte dina kort.

playing = Så går det till
lay = Först lägger alla ner paren de har på hand, med framsidan upp.
offer = Spelaren till vänster om givaren erbjuder sina kort: håller fram dem med baksidan upp mot nästa spelare till vänster, som drar ett.
go-on = Blir det ett par med kortet du drog lägger du ner det. Sedan erbjuder du dina egna kort till spelaren till vänster om dig, och så vidare runt bordet.
out = När dina kort är slut har du klarat dig, och de andra hoppar över dig. Var det din tur att erbjuda gör nästa spelare som har kort det i stället.
lose = När sista paret är lagt förlorar den som sitter med Svarte Petter. Det gör inget att ha haft honom på vägen.

example = Ett exempel
example-hands = Anna har gett, och de flesta paren är redan lagda. De här korten har spelarna kvar.
example-pair = Anna har ett par till: två röda fyror.
example-odd = Bo sitter till vänster om givaren och erbjuder först. Cia drar Svarte Petter och håller masken.
example-queens = Cia erbjuder. Anna drar maken till sin dam.
example-sevens = Anna erbjuder sitt sista kort och har klarat sig. Bo får ett par i svarta sjuor.
example-kings = Bo erbjuder sitt sista kort och har också klarat sig. Cia lägger ner sista paret.
example-loser = Cia sitter kvar med Svarte Petter och förlorar given.
draws = { $player } drar
lays = { $player } lägger ner

game = Hela partiet
length = Ingen betalar något: Kortbord räknar hur många gånger var och en förlorar. Spelaren till vänster om givaren ger nästa gång. Spela så många givar ni vill. Den som har förlorat minst antal gånger vinner.
misdeal = Har korten delats ut fel, eller saknas ett, är det felgiv. Samla ihop dem, så ger samma spelare om. Ingen förlorar. Har ni redan fört in något i given anger ni felgiv i Kortbord.
house-rules = Det här är de vanliga reglerna. När ni startar ett parti kan ni välja husregler, till exempel bildkort eller en joker som Svarte Petter, och då gäller de i stället.
