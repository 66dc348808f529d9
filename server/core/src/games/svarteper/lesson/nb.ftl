### Svarteper, taught in Norwegian bokmål. Model-written.

title = Slik spiller dere Svarteper
summary = Trekk kort fra hverandre og legg ned par. Ett kort mangler makker, og den som sitter igjen med det, taper.

before = Før dere begynner
need = Dere må være { $least } til { $most } spillere og ha en kortstokk uten jokere. Ta ut kløver knekt. Da mangler spar knekt makker: han er Svarteper.
taken-out = Ta ut
odd-card = Svarteper
pairs = Et par er to kort med samme valør, for eksempel to sjuere eller to damer, der begge er røde eller begge svarte.
a-pair = Et par
no-pair = Ikke et par
deal = En av dere er giver: stokker og deler ut alle kortene, ett om gangen, og begynner til venstre. Noen kan få ett kort mer enn de andre. Ikke vis kortene dine.

playing = Slik går det for seg
lay = Først legger alle ned parene de har på hånden, med forsiden opp.
offer = Spilleren til venstre for giveren tilbyr kortene sine: holder dem fram med baksiden opp mot neste spiller til venstre, som trekker ett.
go-on = Får du et par med kortet du trakk, legger du det ned. Så tilbyr du dine egne kort til spilleren til venstre for deg, og slik går det rundt bordet.
out = Når du er tom for kort, har du klart deg, og de andre hopper over deg. Var det din tur til å tilby, gjør neste spiller som har kort, det i stedet.
lose = Den som sitter igjen med Svarteper når siste par er lagt ned, taper. Det gjør ingenting å ha hatt ham underveis.

example = Et eksempel
example-hands = Anna har gitt, og de fleste parene er allerede lagt ned. Disse kortene har spillerne igjen.
example-pair = Anna har ett par til: to røde firere.
example-odd = Bo sitter til venstre for giveren og tilbyr først. Cia trekker Svarteper og holder maska.
example-queens = Cia tilbyr. Anna trekker makkeren til damen sin.
example-sevens = Anna tilbyr sitt siste kort og har klart seg. Bo får et par i svarte sjuere.
example-kings = Bo tilbyr sitt siste kort og har også klart seg. Cia legger ned det siste paret.
example-loser = Cia sitter igjen med Svarteper og taper runden.
draws = { $player } trekker
lays = { $player } legger ned

game = Hele spillet
length = Ingen betaler noe: Kortbord teller hvor mange ganger hver spiller taper. Spilleren til venstre for giveren gir neste gang. Spill så mange runder dere vil. Den som har tapt færrest ganger, vinner.
misdeal = Er kortene delt ut feil, eller mangler det ett, er det feilgiving. Samle dem inn, så gir samme spiller på nytt. Ingen taper. Har dere allerede registrert noe i runden, registrerer dere feilgiving i Kortbord.
house-rules = Dette er de vanlige reglene. Når dere starter et spill, kan dere velge husregler, for eksempel bildekort eller en joker som Svarteper, og da gjelder de i stedet.
