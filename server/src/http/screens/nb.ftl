not-a-code = Koden er de { $count } sifrene som vises på TV-en. Skriv dem på nytt.
wrong-code = Ingen TV venter med den koden. Sjekk sifrene som vises nå.
expired = Koden gjelder ikke lenger. Last siden på nytt, så får du en ny.
too-many-screens = For mange TV-er venter på et bord. Prøv igjen om { $count ->
        [one] ett minutt
       *[other] { $count } minutter
    }, eller åpne bordets lenke for å se på.
too-many-guesses = Feil kode for mange ganger. Prøv igjen om { $count ->
        [one] ett sekund
       *[other] { $count } sekunder
    }.
