not-a-code = Koden är de { $count } siffror som visas på tv:n. Skriv dem igen.
wrong-code = Ingen tv väntar med den koden. Kontrollera siffrorna som visas nu.
expired = Koden gäller inte längre. Ladda om sidan, så får du en ny.
too-many-screens = För många tv-apparater väntar på ett bord. Försök igen om { $count ->
        [one] en minut
       *[other] { $count } minuter
    }, eller öppna bordets länk för att titta.
too-many-guesses = Fel kod för många gånger. Försök igen om { $count ->
        [one] en sekund
       *[other] { $count } sekunder
    }.
