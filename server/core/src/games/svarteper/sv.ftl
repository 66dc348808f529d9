### Svarteper in Swedish. Model-written.

## Pairs

picture-pair = bildparet ”{ $name }”
any-pair = ett par
is-a-pair = Ja, det går att lägga ner: { $pair }.

## What comes next

next-draw = { $player } drar från { $from }.
next-pairs = { $pairs ->
        [0] Vem blev Svarte Petter?
        [one] Ett par är kvar att lägga ner.
       *[other] { $pairs } par är kvar att lägga ner.
    }

## Entries, as short phrases

did-lose = { $player } blev Svarte Petter
did-pair = { $player } la ner { $pair }
did-move-pair = flytten av { $pair } till { $player }
did-draw = { $player } drog från { $from }

## Events that are not yet accepted

entry-pair = { $player } lägger ett par
entry-move-pair = Det var { $player } som la paret
entry-draw = En dragning
entry-loser = { $player } blir Svarte Petter

## Calls

call-drew = { $player } drog från { $from }.
call-paired = { $player } lägger ner { $pair }.
call-pair-moved = Det var { $player }, inte { $from }, som la ner { $pair }.
call-late-pair = { $player } kunde ha lagt ner det paret tidigare.
call-missed-pair = { $player } måste ha ett par på hand. Titta en gång till!

## The referee's refusals

no-removed = ”{ $text }” går inte att ta ur leken. Ange ett av de 52 korten, till exempel klöver knekt.
no-this-is-svarteper = Det hör till ett annat spel: här spelas Svarte Petter. Avsluta en giv genom att ange förloraren.
no-draws-not-tracked = I det här partiet förs inte dragningarna in. För in paren, eller bara förloraren.
no-awaits-loser = Alla par ligger på bordet. Säg vem som blev Svarte Petter.
no-bad-picture = ”{ $text }” duger inte som namn på en bild. Använd 1 till { $most } tecken, eller inga namn alls.
no-picture-on-table = Bildparet ”{ $text }” ligger redan på bordet. Ange en annan bild, eller ångra om den noteringen var fel.
no-not-two-cards = Ett par är två kort. Ange båda.
no-same-card-twice = Det är { $card } två gånger. Ange maken också.
no-pair-by-rank = Det är inget par: { $first } och { $second }. Ett par har samma valör.
no-pair-by-colour = Det är inget par: { $first } och { $second }. Ett par har samma valör, och båda är röda eller båda svarta.
no-pictures-differ = ”{ $first }” och ”{ $second }” är inget par. Ett par är samma bild två gånger.
no-not-your-draw = Nu ska { $player } dra från { $from }.
no-draw-needs-both-sides = En dragning i fel tur kräver två olika spelare. Säg vem som drar, och från vem.
no-too-few-for-a-pair = { $player } har { $count ->
        [0] inga kort
       *[other] bara ett kort
    } och kan inte lägga ner ett par. Ange dragningen som saknas, eller räkna om korten på hand.
no-such-pair = Något sådant par ligger inte på bordet. Ange ett kort i ett par som är lagt, eller dess bild.
no-already-their-pair = { $player } står redan för det paret. Ange en annan spelare eller ett annat par.
no-nobody-to-draw-from = Bara en spelare har kort, så ingen kan dra. Lägg ner de sista paren, eller ange förloraren.
no-empty-offerer = { $player } har inga kort att dra från. Ange någon annan, eller räkna om korten på hand.
no-empty-loser = { $player } har inga kort och kan inte bli Svarte Petter.

## For forms and lists

kind-svarteper = Svarte Petter
kind-svarteper-about = Undvik Svarte Petter
kind-svarteper-score = Förluster
rule-variant = Kortlek
rule-variant-norwegian = Norsk, 51 kort
rule-variant-joker = Med joker, 53 kort
rule-variant-old_maid = Old Maid, 51 kort
rule-variant-pictures = Bildkort
rule-removed = Borttaget kort
rule-pairing = Ett par är
rule-pairing-rank_and_colour = Samma valör, båda röda eller båda svarta
rule-pairing-rank = Samma valör
rule-picture_pairs = Bildpar
rule-first_offer = Börjar
rule-first_offer-left_of_dealer = Spelaren till vänster om givaren
rule-first_offer-dealer = Givaren
rule-after_out = När den som ska erbjuda saknar kort
rule-after_out-next_offers = Nästa spelare erbjuder
rule-after_out-next_draws = Nästa spelare drar
rule-track_draws = Domaren följer dragningarna
rule-draw_from = Man drar från
rule-draw_from-right = Handen till höger
rule-draw_from-left = Handen till vänster

## Lines of text

say-no-draw-due = Ingen står på tur att dra, så det räcker inte med ett namn. Skriv ”loser” före namnet om { $word } satt kvar med Svarte Petter.
say-loser-only = I Svarte Petter är givens resultat ett enda namn: den som förlorade.
answer-svarteper = { $count } { $count ->
    [one] förlust
   *[other] förluster
}
say-not-the-odd-card = Det kortet är inte Svarte Petter i det här partiet. Säg vem som förlorade.
