### Keeping score, in Swedish. Model-written.

title = Så räknar ni poäng i andra spel
summary = Ni kan reglerna, till exempel i Plump eller Chicago. Kortbord räknar ihop poängen och säger vem som ska ge.

before = Innan ni börjar
need = Ni behöver vara { $least } till { $most } spelare. Välj om flest eller minst poäng vinner.
name = Skriv vad spelet heter. Partier med samma namn räknas ihop i ställningen.

playing = Efter varje giv
enter = För in vad var och en fick i just den given, inte summan. Det går bra med 0, minuspoäng och uträkningar som 12+5. Sedan ger nästa spelare till vänster.
extra = En bonus eller ett straff kan föras in när som helst. Det är ingen giv, så samma spelare ska ge.
late = Den som kommer sent börjar jämsides med den som ligger sist, om ni inte bestämmer något annat.
mend = Om ett tal blev fel rättar ni den given. Summorna räknas om.

game = Slutet
length = Partiet är slut när varven eller givarna är spelade, eller när någon når poänggränsen. Har ni inte valt något av dem slutar ni när ni vill.
count-down = Med startpoäng, till exempel 501, räknar ni nedåt. Partiet är slut när någon har 0 eller mindre.
play-on = Lägger ni till ett varv när gränsen är nådd spelar ni varvet ut, oavsett poäng.
