## Lists and numbers

list-or = { $most } ili { $last }
list-and = { $most } i { $last }
list-separator = ,{ " " }
lesson-number-percent = { $sign }{ $number }{ "\u00A0" }%
lesson-number-unsigned = ovdje treba broj od 0 do { $max }, a ne { $number }
lesson-number-zero = nulom se ne može dijeliti
lesson-language-code = { $code } nije oznaka jezika; napišite npr. "hr" ili "tr"

## Tables

lesson-table-yes = da
lesson-table-no = ne
lesson-table-count = broj
lesson-table-rows = Ukupno redova: { $count }.
lesson-table-download = Preuzmi CSV
lesson-table-file = tablica
lesson-table-row-length = broj vrijednosti u { $position }. redu je { $found }, a broj stupaca { $wanted }
lesson-table-column-twice = tablica već ima stupac „{ $name }”
lesson-table-column-length = duljina stupca „{ $name }” je { $found }, a duljina prethodnih stupaca { $wanted }
lesson-table-no-row = nijedan red tablice ne počinje vrijednošću { $key }
lesson-table-no-column = tablica nema stupac „{ $name }”; njezini su stupci: { $known }
lesson-table-name-a-column = navedite barem jedan stupac
lesson-table-not-integers = u stupcu „{ $name }” nisu samo cijeli brojevi
lesson-table-not-boards = u stupcu „{ $name }” nisu ploče

## Plots

lesson-bars = Stupčasti dijagram
lesson-bars-limit = dijagram prikazuje od 1 do { $most } stupaca
lesson-bars-not-finite = vrijednost za „{ $name }” nije konačan broj
lesson-map = Karta vrijednosti
lesson-map-columns = Stupci: { $names }.
lesson-map-row = Red { $name }: { $values }.
lesson-map-limit = karta ima od 1 do { $most } redova i stupaca
lesson-plot-wins = tko počinje, pobjeđuje
lesson-plot-loses = tko počinje, gubi
lesson-plot-preperiod = pretperiod { $preperiod }
lesson-plot-period = period { $period }
lesson-plot-losses = Pobjede i porazi za n od { $first } do { $last }. Tko počinje, gubi za ove n: { $losses }.
lesson-plot-cycle = Period je { $period }, a pretperiod { $preperiod }.
lesson-plot-limit = graf prikazuje od 1 do { $most } vrijednosti; odaberite drugi raspon
lesson-plot-false-period = vrijednosti se od n = { $preperiod } ne ponavljaju s periodom { $period }

## Claims and audits

lesson-claim-true = Provjereno
lesson-claim-false = Tvrdnja ne vrijedi
lesson-claim-differs = Izračun daje { $computed }, a očekuje se { $expected }.
lesson-verdict-holds = Vrijedi
lesson-verdict-fails = Ne vrijedi
lesson-verdict-depends = Ovisi o tumačenju
lesson-audit-differs = Bilježnica navodi „{ $reported }”, a izračun daje „{ $verdict }”.
lesson-audit-no-reading = provjera treba barem jedno tumačenje

## Outcomes and moves

lesson-outcome-loss = poraz
lesson-outcome-half-loss = poraz za pola boda
lesson-outcome-draw = neriješeno
lesson-outcome-half-win = pobjeda za pola boda
lesson-outcome-win = pobjeda
lesson-outcome-after = { $outcome } nakon { $count } poteza
lesson-moves-move = potez
lesson-moves-result = ishod
lesson-moves-left = poteza do kraja
lesson-moves-table = Što koji potez donosi igraču koji ga odigra, ako se dalje igra bez pogreške.
lesson-moves-map = Potez u polje s + pobjeđuje, s = daje neriješeno, a s − gubi.
lesson-strategy-map = Karta strategije za igrača { $mark }: { $moves }

## Stone games

lesson-stones-table = Vrijednosti igre: 1 ako igrač na potezu pobjeđuje, 0 ako gubi.
lesson-stones-grundy = Grundyjeve vrijednosti: igrač na potezu gubi ondje gdje je 0.
lesson-stones-plot = Pobjede i porazi prema broju kamenčića na hrpi.
lesson-stones-block = blok
lesson-stones-certificate = Blokovi { $one } i { $other } jednaki su, pa se tablica dalje ponavlja s periodom { $period }.
lesson-stones-general = Opća tablica: vrijedi za svaki n ≥ { $start }.
lesson-stones-we-take = uzmemo { $n }
lesson-stones-chances = Vjerojatnost naše pobjede prema prvom potezu.
lesson-arrows-sources = Vrijednosti o kojima ovisi { $target }: { $sources }.
lesson-arrows-moves = Svaka je strelica jedan dopušten potez.
lesson-arrows-game = Tijek igre u tablici: pune su strelice potezi prvog igrača, a isprekidane drugog.
lesson-arrows-illegal = u poziciji { $pile } ne smije se uzeti { $take }; dopušteno: { $legal }
lesson-arrows-limit = slika može imati najviše { $most } redova tablice

## The losing piles

lesson-periodic-all = Na hrpi s n kamenčića igrač koji počinje { $pattern }.
lesson-periodic-from = Na hrpi s n ≥ { $start } kamenčića igrač koji počinje { $pattern }. Za n < { $start } { $early }.
lesson-periodic-wins = uvijek pobjeđuje
lesson-periodic-loses = uvijek gubi
lesson-periodic-piles = gubi samo kada je n = { $piles }
lesson-periodic-many-piles = gubi u { $count } { $n ->
        [one] slučaju
        [few] slučaja
       *[other] slučajeva
    }
lesson-periodic-multiples = gubi točno onda kada je n djeljiv { $with }
lesson-periodic-remainders = gubi točno onda kada n pri dijeljenju { $with } daje ostatak { $remainders }
lesson-periodic-many-remainders = gubi za { $count } { $n ->
        [one] ostatak
        [few] ostatka
       *[other] ostataka
    } pri dijeljenju broja n { $with }, a za ostale pobjeđuje

## Boards

lesson-diagram = Ploča { $size }
lesson-diagram-line = crta { $from }–{ $to }
lesson-diagram-highlighted = istaknuto: { $squares }
lesson-diagram-label = polje { $square }: { $text }
lesson-diagram-numbered = polja su numerirana po redovima
lesson-diagram-limit = stranica ploče ima od 1 do { $most } polja, a zadano je { $rows } × { $columns }
lesson-diagram-unreadable = { $text } nije ploča; napišite jednako duge redove znakova X, O i točke, npr. "X.O/.X./..O"
lesson-diagram-no-square = na ploči nema polja { $square }; polja su od 1 do { $last }
lesson-gallery-limit = praznih ploča može biti najviše { $most }, a zadano je { $wanted }
lesson-finals = Završna stanja igre.
lesson-finals-board = ploča
lesson-finals-class = predstavnik
lesson-finals-winner = pobjednik
lesson-finals-moves = broj poteza

## Newell and Simon's rules, and the readings of the fourth

lesson-tactic-win = Pobijedi
lesson-tactic-block = Spriječi
lesson-tactic-fork = Račva
lesson-tactic-block-fork = Spriječi račvu
lesson-tactic-centre = Sredina
lesson-tactic-opposite-corner = Suprotan kut
lesson-tactic-corner = Kut
lesson-tactic-side = Brid
lesson-defence-force-else-block = zaprijeti, a ako ne možeš, zauzmi polje račve
lesson-defence-force-always = zaprijeti i kad račve nema, a ako ne možeš, zauzmi polje račve
lesson-defence-force-only = samo zaprijeti
lesson-defence-single-block = zauzmi jedino polje račve, a ako ih je više, najprije pokušaj zaprijetiti
lesson-defence-either = zaprijeti ili zauzmi polje račve, po volji
lesson-defence-block-first = uvijek zauzmi polje račve
lesson-defence-force-unguarded = zaprijeti, makar protivnik obranom dobio račvu
