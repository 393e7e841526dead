## The games' names and rules, for pages and for `tefter play`.

game-verbatim = { $text }
game-player = Igrač { $number }
game-stones = Uzimanje kamenčića
game-stones-rules = Igrač na potezu uzima s hrpe { $takes } { $largest ->
    [one] kamenčić
   *[other] kamenčića
}.
game-stones-repeat = Ne smije uzeti onoliko kamenčića koliko je protivnik upravo uzeo.
game-stones-sum = Zbroj kamenčića uzetih u dvama uzastopnim potezima ne smije biti { $sum }.
game-stones-after = Ako je protivnik upravo uzeo { $previous }, ne smije se uzeti { $next }.
game-stones-normal = Tko ne može odigrati potez, gubi.
game-stones-misere = Tko ne može odigrati potez, pobjeđuje.
game-stones-stuck-loses = Gubi onaj tko uzme posljednji kamenčić, kao i onaj tko ne može odigrati potez dok na hrpi još ima kamenčića.
game-stones-take = { $stones } { $n ->
    [one] kamenčić
   *[other] kamenčića
}
game-tic-tac-toe = { $misere ->
    [true] Križić-kružić u kojem niz gubi
   *[false] Križić-kružić
}
game-mnk = { $k } u nizu na ploči { $m } × { $n }
game-mnk-rules = Igrači naizmjence upisuju X i O. Tko prvi složi { $k } { $k ->
    [one] svoj znak
    [few] svoja znaka
   *[other] svojih znakova
} u nizu (vodoravno, uspravno ili dijagonalno), { $misere ->
    [true] gubi
   *[false] pobjeđuje
}.
game-wild = Divlji križić-kružić
game-wild-rules = Svaki igrač smije upisati X ili O. Tko dovrši niz od { $k ->
    [3] tri jednaka znaka
    [one] { $k } znaka
    [few] { $k } jednaka znaka
   *[other] { $k } jednakih znakova
}, { $misere ->
    [true] gubi
   *[false] pobjeđuje
}.
game-scrabble = Igra brojeva
game-scrabble-rules = Igrači naizmjence biraju slobodan broj. Pobjeđuje tko prvi skupi tri broja sa zbrojem 15.
game-notakto = Notakto
game-notakto-rules = Oba igrača upisuju X. Na ploči s tri znaka u nizu više se ne igra. Tko zatvori posljednju ploču, gubi.
game-treblecross = Tri križića u jednom redu
game-treblecross-rules = Oba igrača upisuju X. Pobjeđuje tko dovrši tri susjedna križića.
game-harary = Hararyjeve životinje
game-harary-rules = Igrači naizmjence upisuju X i O. Pobjeđuje tko prvi složi zadani lik, makar okrenut ili zrcaljen.
game-cube = Križić-kružić u kocki
game-cube-rules = Igrači naizmjence upisuju X i O. Pobjeđuje tko prvi složi { $k } { $k ->
    [one] svoj znak
    [few] svoja znaka
   *[other] svojih znakova
} u ravnom nizu, u jednom sloju ili kroz slojeve.
game-quantum = Kvantni križić-kružić
game-quantum-rules = Počinje X. U jednom se potezu kvantni znak (x1) upisuje u dva polja.
game-quantum-collapse = Kad znakovi zatvore ciklus, protivnik bira polje posljednjega, a svi s njim povezani znakovi postaju klasični (X1).
game-quantum-ending = Pobjeđuje niz klasičnih znakova. Ako oba igrača slože niz, { $whole ->
    [true] igra završava neriješeno
   *[false] stariji niz pobjeđuje za pola boda
}.
game-quantum-pair = polja { $a } i { $b }
game-quantum-collapse-to = znak ostaje u polju { $square }
game-ultimate = Veliki križić-kružić
game-ultimate-rules = Počinje X. Odabrano polje određuje ploču sljedećeg poteza. Pobjeđuje tko osvoji tri ploče u nizu.
game-ultimate-won = Mala se ploča osvaja nizom, a na osvojenoj se { $close ->
    [true] više ne igra
   *[false] igra dok se ne popuni
}.

## Lists inside a sentence

list-or = { $most } ili { $last }
list-and = { $most } i { $last }
list-separator = ,{ " " }

## Why a game has ended

ending-line = Tko složi niz, { $misere ->
    [true] gubi
   *[false] pobjeđuje
}.
ending-no-line = Ploča je puna, a nitko nije složio niz.
ending-shape = Lik: { $squares }.
ending-animal = { $result ->
    [draw] Ploča je puna, a nitko nije složio lik.
   *[other] Tko složi lik, pobjeđuje.
}
ending-fifteen = { $result ->
    [draw] Svi su brojevi uzeti, a nitko nema tri broja sa zbrojem 15.
   *[other] Pobjeđuju tri broja sa zbrojem 15.
}
ending-notakto = Tko zatvori posljednju ploču, gubi.
ending-treblecross = Tko dovrši tri susjedna križića, pobjeđuje.
ending-last-stone = Tko uzme posljednji kamenčić, gubi.
ending-quantum = { $result ->
    [draw] { $whole ->
        [true] Niz klasičnih znakova nema nitko ili ga imaju oba igrača.
       *[false] Nitko nema niz klasičnih znakova.
    }
    [half-win] Oba igrača imaju niz, a pobjeđuje stariji niz.
    [half-loss] Oba igrača imaju niz, a pobjeđuje stariji niz.
   *[other] Pobjeđuje niz klasičnih znakova.
}
ending-ultimate = { $result ->
    [draw] Više nema poteza, a nitko nije osvojio tri ploče u nizu.
   *[other] Tko osvoji tri ploče u nizu, pobjeđuje.
}

## The menus of a game's settings

setting-pile = Kamenčića na hrpi
setting-take = Potezi
setting-forbid = Zabrana
setting-misere = Niz gubi
setting-stones-misere = Tko nema poteza, pobjeđuje
setting-stuck-loses = Tko zapne, gubi
setting-m = Redova
setting-mnk-n = Stupaca
setting-k = Znakova u nizu
setting-boards = Broj ploča
setting-length = Broj polja
setting-animal = Lik
setting-side = Stranica ploče
setting-cube-n = Brid kocke
setting-d = Broj dimenzija
setting-whole-wins-only = Bez pola boda
setting-won-boards-stay-open = Na osvojenim se pločama i dalje igra

## Pictures of positions

picture-stones = Kamenčići: { $stones }
picture-free = Slobodni
picture-cards = { $count ->
    [0] nijedan
   *[other] { $cards }
}
picture-board = ploča { $number }
picture-dead = gotova
picture-won = { $number }: ima { $mark }
picture-layer = { $number }. sloj
picture-cycle = Ciklus: posljednji znak mora pripasti polju { $a } ili { $b }.

## A game in a page.

widget-game = Igra
widget-opponent = Protivnik
widget-perfect = nepogrešivo računalo
widget-random = nasumično računalo
widget-human = druga osoba
widget-starter = Tko počinje
widget-me = ja
widget-computer = računalo
widget-sign = Znak
widget-undo = Vrati potez
widget-restart = Nova igra
widget-hints = Ocijeni poteze
widget-win = pobjeda
widget-draw = neriješeno
widget-loss = poraz
widget-legend = Ishod za igrača na potezu ako nitko poslije ne pogriješi: { $value }. Broj kaže koliko poteza ima do kraja.
widget-board = Ploča
widget-square = polje { $value }
widget-empty = prazno
widget-line = Niz: { $value }.
widget-moves = Odaberi potez
widget-you-moved = Tvoj potez: { $value }.
widget-computer-moved = Potez računala: { $value }.
widget-first-moved = Potez prvog igrača: { $value }.
widget-second-moved = Potez drugog igrača: { $value }.
widget-you-turn = Ti si na potezu{ $value }.
widget-computer-turn = Na potezu je računalo{ $value }.
widget-first-turn = Na potezu je prvi igrač{ $value }.
widget-second-turn = Na potezu je drugi igrač{ $value }.
widget-you-won = Pobjeda je tvoja!
widget-computer-won = Pobijedilo je računalo.
widget-first-won = Pobijedio je prvi igrač.
widget-second-won = Pobijedio je drugi igrač.
widget-by-half = Razlika je pola boda.
widget-drawn = Igra je završila neriješeno.
widget-stuck = Nema dopuštenog poteza.
widget-pile = { $n ->
    [0] Hrpa je prazna.
    [one] Na hrpi je { $stones } kamenčić.
    [few] Na hrpi su { $stones } kamenčića.
   *[other] Na hrpi je { $stones } kamenčića.
}
widget-strong = računalo (može pogriješiti)
widget-is-perfect = Ovo računalo nikad ne griješi. Možeš ga pobijediti samo iz pobjedničke pozicije.
widget-is-strong = Ova je igra prevelika da bi je računalo ovdje igralo savršeno. Ono traži dobar potez, ali može pogriješiti.
widget-legend-values = Ishod za igrača na potezu ako nitko poslije ne pogriješi: { $value }.
widget-unscored = Računalo još ne može ocijeniti ove poteze jer je ostalo previše pozicija.
widget-blocked = nedostupno
widget-no-move = Više nema poteza.
widget-pile-size = Kamenčića na hrpi
widget-pick-two = Odaberi dva polja.
widget-pick-second = Sada odaberi drugo polje.
widget-you-hand = Tvoji brojevi
widget-computer-hand = Brojevi računala
widget-first-hand = Brojevi prvog igrača
widget-second-hand = Brojevi drugog igrača
widget-free-cards = Slobodni brojevi
widget-shape = Zadani lik
widget-own-shape = nacrtaj svoj
widget-lesson-shape = iz lekcije
widget-no-engine = Ova se igra ovdje ne može pokrenuti. Treba joj noviji preglednik i cijela mapa u kojoj su stranice stigle.
widget-no-choices = Za druge postavke treba noviji preglednik i cijela mapa u kojoj su stranice stigle.
widget-failed = Računalo nije uspjelo nastaviti. Započni novu igru.
widget-lost = ovi potezi ne čine igru
widget-when-built = Ova se igra može igrati u pregledniku, na izrađenoj stranici lekcije.
widget-too-large = Ova igra ima previše pozicija da bi se igrala na stranici. Odigraj je na papiru ili odaberi manju.

## The rule explorer

explorer-explorer = Istraživač pravila
explorer-takes = Koliko se kamenčića smije uzeti
explorer-restriction = Zabrana
explorer-none = bez zabrane
explorer-repeat = isti broj dvaput zaredom
explorer-sum = zbroj dvaju poteza { $value }
explorer-ending = Kraj igre
explorer-normal = tko nema poteza, gubi
explorer-misere = tko nema poteza, pobjeđuje
explorer-stuck-loses = gubi tko isprazni hrpu ili zapne
explorer-no-takes = Odaberi barem jedan broj.
explorer-idle = Uz ove brojeve ta zabrana ništa ne mijenja.
explorer-period = Period: { $value }
explorer-preperiod = Pretperiod: { $value }
explorer-strip = Gubitničke hrpe na slici: { $value }.
explorer-legend = Na ispunjenim poljima gubi igrač koji počinje. Puna crta označava prvi period, a točkasta pretperiod.
explorer-own = Pravilo ove lekcije (ukloni kvačicu da isprobaš druga)
explorer-too-long = Period ove igre predug je da bi se ovdje pronašao.
explorer-no-engine = Za brojeve veće od { $value } treba noviji preglednik i cijela mapa u kojoj su stranice stigle.
explorer-wins = { $from ->
    [0] Igrač
   *[other] Od hrpe veličine { $from } nadalje igrač
} koji počinje uvijek pobjeđuje.
explorer-loses = { $from ->
    [0] Igrač
   *[other] Od hrpe veličine { $from } nadalje igrač
} koji počinje uvijek gubi.
explorer-remainders = { $from ->
    [0] Igrač
   *[other] Od hrpe veličine { $from } nadalje igrač
} koji počinje gubi točno onda kada broj kamenčića pri dijeljenju brojem { $period } daje ostatak { $remainders }.
explorer-many-remainders = { $from ->
    [0] Ishod
   *[other] Od hrpe veličine { $from } nadalje ishod
} ovisi o ostatku pri dijeljenju brojem { $period }. Broj gubitničkih ostataka: { $count }.
explorer-earlier = Manje gubitničke hrpe: { $piles }.
explorer-earlier-wins = Na manjim hrpama uvijek pobjeđuje.
explorer-earlier-many = Broj manjih gubitničkih hrpa: { $count }.
explorer-when-built = Pravila se mogu mijenjati u pregledniku, na izrađenoj stranici lekcije.

## To the author of a cell whose widget cannot be made

widget-odd-picture = slika „{ $picture }” nema jednako polja kao početna ({ $size })
widget-no-square = polja imaju brojeve od 1 do { $size }, pa polje { $square } ne postoji
widget-same-sign = dva poteza ostavljaju isti znak u polju { $square }; za takvu igru služi Widget::text
widget-illegal = „{ $text }” ondje nije dopušten potez; dopušteni su: { $legal }
widget-not-listed = postavke i početne poteze može imati samo igra koju poznaje `tefter play`
widget-offer-after = igra može nuditi postavke ili početi nakon nekoliko poteza, ali ne oboje
widget-too-many = broj vrijednosti u izborniku može biti najviše { $most }
widget-same-name = dva se poteza iz iste pozicije zovu „{ $name }”; dajte svakomu drugo ime

## Settings that make no game, in a cell or on the command line

game-unknown = ne postoji igra „{ $name }”; postoje: { $names }
game-unknown-setting = igra { $game } nema postavku „{ $name }”; { $count ->
    [0] nema nijednu
   *[other] ima ove: { $names }
}
game-missing-setting = igri { $game } treba postavka „{ $name }”
game-setting-needs = „{ $name }” vrijedi samo uz „{ $other }”
typed-switch = { $text } nije ni true ni false
typed-whole = { $text } nije cijeli broj od 0 do { $most }
typed-positive = { $text } nije cijeli broj veći od 0
typed-take = { $text } nije broj kamenčića; napišite cijele brojeve veće od 0, npr. 1,2,3 ili 1-10
typed-forbid = napišite repeat ili zbroj, npr. sum=4
unfit-board = broj polja na ploči mora biti od 1 do { $limit }, a zadano je { $rows } × { $columns }
unfit-row = broj polja u { $number }. redu je { $length }, a u prvome { $columns }
unfit-sign = u polju { $square } piše { $sign }; napišite X, O ili točku
unfit-line = niz mora imati barem 1 znak, a zadano je 0
unfit-take = u potezu se uzima od 1 do { $limit } kamenčića, a zadano je { $take }
unfit-takes = igra mora imati od 1 do { $limit } različitih poteza, a zadano je { $count }
unfit-pile = hrpa za igru može imati najviše { $limit } kamenčića, a zadano je { $pile }
unfit-pile-help = `tefter solve stones --pile N` daje pobjedničke poteze za bilo koju hrpu
unfit-boards = Notakto se igra na 1 do { $limit } ploča, a zadano je { $boards }
unfit-length = red za igru mora imati od 3 do { $limit } polja, a zadano je { $length }
unfit-short-row = za tri križića treba red od barem 3 polja, a zadano je { $length }
unfit-side = stranica ploče mora biti od 1 do { $limit }, a zadano je { $side }
unfit-animal = { $text } nije lik; nacrtajte ga redovima znakova X i točaka, npr. XXX/.X., ili navedite jedan od ovih: { $names }
unfit-apart = polja lika { $text } nisu sva spojena stranicama
unfit-cube = kocka mora imati brid duljine barem 2 i barem 1 dimenziju, a zadano je { $n }^{ $d }
unfit-cells = kocka za igru može imati najviše { $limit } polja, a { $n }^{ $d } ih ima više
