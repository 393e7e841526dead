## The games' names and rules, for pages and for `tefter play`.

game-verbatim = { $text }
game-player = { $number }. oyuncu
game-stones = Taş eksiltme
game-stones-rules = Sırası gelen oyuncu kümeden { $takes } taş alır.
game-stones-repeat = Öbür oyuncunun az önce aldığı kadar taş alamaz.
game-stones-sum = Art arda iki hamlede alınan taşların toplamı { $sum } olamaz.
game-stones-after = Öbür oyuncu az önce { $previous } taş aldıysa { $next } taş alınamaz.
game-stones-normal = Hamle yapamayan kaybeder.
game-stones-misere = Hamle yapamayan kazanır.
game-stones-stuck-loses = Son taşı alan da, kümede taş varken hamle yapamayan da kaybeder.
game-stones-take = { $stones } taş
game-tic-tac-toe = { $misere ->
    [true] XOX oyununun negatifi
   *[false] XOX oyunu
}
game-mnk = { $m } × { $n } tahtada art arda { $k } işaret
game-mnk-rules = Oyuncular sırayla X ve O koyar. Yatay, dikey ya da çapraz olarak art arda { $k } kareye kendi işaretini ilk koyan { $misere ->
    [true] kaybeder
   *[false] kazanır
}.
game-wild = Serbest XOX
game-wild-rules = Her oyuncu X de koyabilir, O da. Aynı işaretten { $k } tanesini art arda dizen { $misere ->
    [true] kaybeder
   *[false] kazanır
}.
game-scrabble = Sayı kapmaca
game-scrabble-rules = Oyuncular sırayla alınmamış bir sayı seçer. Toplamı 15 olan üç sayıyı ilk elde eden kazanır.
game-notakto = Notakto
game-notakto-rules = İki oyuncu da X koyar. Üçlü oluşan tahta kapanır. Son tahtayı kapatan kaybeder.
game-treblecross = Tek satırda üç çarpı
game-treblecross-rules = İki oyuncu da X koyar. Yan yana üç çarpıyı tamamlayan kazanır.
game-harary = Harary’nin hayvanları
game-harary-rules = Oyuncular sırayla X ve O koyar. Verilen şekli, dönmüş ya da yansımış olsa da, ilk kuran kazanır.
game-cube = Küpte XOX
game-cube-rules = Oyuncular sırayla X ve O koyar. Bir katmanda ya da katmanlar boyunca { $k } işaretini bir doğru üzerine ilk dizen kazanır.
game-quantum = Kuantum XOX
game-quantum-rules = X başlar. Her hamlede iki kareye birden bir kuantum işareti (x1) konur.
game-quantum-collapse = İşaretler bir döngü oluşturunca son işaretin karesini öbür oyuncu seçer ve ona bağlı işaretler klasik işarete (X1) dönüşür.
game-quantum-ending = Klasik işaretlerden üçlü yapan kazanır. İki oyuncu da üçlü yaparsa { $whole ->
    [true] oyun berabere biter
   *[false] üçlüsü daha eski olan yarım puanla kazanır
}.
game-quantum-pair = { $a } ve { $b } numaralı kareler
game-quantum-collapse-to = işaret { $square } numaralı kareye yerleşti
game-ultimate = İç içe XOX
game-ultimate-rules = X başlar. Seçilen kare, sonraki hamlenin tahtasını belirler. Kazandığı tahtalarla üçlü yapan oyunu kazanır.
game-ultimate-won = Küçük tahtayı üçlü yapan kazanır; kazanılan tahta { $close ->
    [true] kapanır
   *[false] dolana kadar açık kalır
}.

## Lists inside a sentence

list-or = { $most } ya da { $last }
list-and = { $most } ve { $last }
list-separator = ,{ " " }

## Why a game has ended

ending-line = Diziyi tamamlayan { $misere ->
    [true] kaybeder
   *[false] kazanır
}.
ending-no-line = Kimse dizi yapamadan tahta doldu.
ending-shape = Şekil: { $squares }.
ending-animal = { $result ->
    [draw] Kimse şekli kuramadan tahta doldu.
   *[other] Şekli kuran kazanır.
}
ending-fifteen = { $result ->
    [draw] Bütün sayılar alındı; kimsede toplamı 15 olan üç sayı yok.
   *[other] Toplamı 15 olan üç sayıyı elde eden kazanır.
}
ending-notakto = Son tahtayı kapatan kaybeder.
ending-treblecross = Yan yana üç çarpıyı tamamlayan kazanır.
ending-last-stone = Son taşı alan kaybeder.
ending-quantum = { $result ->
    [draw] { $whole ->
        [true] Klasik işaretlerden üçlü ya kimsede yok ya da iki oyuncuda da var.
       *[false] Kimse klasik işaretlerden üçlü yapamadı.
    }
    [half-win] İki oyuncu da üçlü yaptı; üçlüsü daha eski olan kazanır.
    [half-loss] İki oyuncu da üçlü yaptı; üçlüsü daha eski olan kazanır.
   *[other] Klasik işaretlerden üçlü yapan kazanır.
}
ending-ultimate = { $result ->
    [draw] Hamle kalmadı; kimse kazandığı tahtalarla üçlü yapamadı.
   *[other] Kazandığı tahtalarla üçlü yapan oyunu kazanır.
}

## The menus of a game's settings

setting-pile = Kümedeki taş sayısı
setting-take = Hamleler
setting-forbid = Yasak
setting-misere = Dizi yapan kaybeder
setting-stones-misere = Hamlesi kalmayan kazanır
setting-stuck-loses = Tıkanan kaybeder
setting-m = Satır sayısı
setting-mnk-n = Sütun sayısı
setting-k = Dizi uzunluğu
setting-boards = Tahta sayısı
setting-length = Kare sayısı
setting-animal = Şekil
setting-side = Tahtanın kenarı
setting-cube-n = Küpün ayrıtı
setting-d = Boyut sayısı
setting-whole-wins-only = Yarım puan yok
setting-won-boards-stay-open = Kazanılan tahtalar açık kalır

## Pictures of positions

picture-stones = Taşlar: { $stones }
picture-free = Alınmamış
picture-cards = { $count ->
    [0] yok
   *[other] { $cards }
}
picture-board = tahta { $number }
picture-dead = kapalı
picture-won = { $number }: { $mark } aldı
picture-layer = { $number }. katman
picture-cycle = Döngü: son işaret { $a } ya da { $b } numaralı kareye yerleşmeli.

## A game in a page.

widget-game = Oyun
widget-opponent = Rakip
widget-perfect = hatasız bilgisayar
widget-random = rastgele bilgisayar
widget-human = başka bir kişi
widget-starter = Kim başlasın
widget-me = ben
widget-computer = bilgisayar
widget-sign = İşaret
widget-undo = Geri al
widget-restart = Yeni oyun
widget-hints = Hamleleri değerlendir
widget-win = galibiyet
widget-draw = beraberlik
widget-loss = yenilgi
widget-legend = Sonrasında kimse hata yapmazsa sırası gelen için sonuç: { $value }. Sayı, oyunun kaç hamlede biteceğini gösterir.
widget-board = Tahta
widget-square = { $value } numaralı kare
widget-empty = boş
widget-line = Dizilen kareler: { $value }.
widget-moves = Bir hamle seç
widget-you-moved = Senin hamlen: { $value }.
widget-computer-moved = Bilgisayarın hamlesi: { $value }.
widget-first-moved = Birinci oyuncunun hamlesi: { $value }.
widget-second-moved = İkinci oyuncunun hamlesi: { $value }.
widget-you-turn = Sıra sende{ $value }.
widget-computer-turn = Sıra bilgisayarda{ $value }.
widget-first-turn = Sıra birinci oyuncuda{ $value }.
widget-second-turn = Sıra ikinci oyuncuda{ $value }.
widget-you-won = Sen kazandın!
widget-computer-won = Bilgisayar kazandı.
widget-first-won = Birinci oyuncu kazandı.
widget-second-won = İkinci oyuncu kazandı.
widget-by-half = Fark yarım puan.
widget-drawn = Oyun berabere bitti.
widget-stuck = Yapılabilecek hamle yok.
widget-pile = { $n ->
    [0] Kümede taş kalmadı.
   *[other] Kümede { $stones } taş var.
}
widget-strong = bilgisayar (hata yapabilir)
widget-is-perfect = Bu bilgisayar hiç hata yapmaz. Onu ancak kazandıran bir konumdan yenebilirsin.
widget-is-strong = Bu oyun, bilgisayarın burada hatasız oynayamayacağı kadar büyük. Bilgisayar iyi bir hamle arar ama hata yapabilir.
widget-legend-values = Sonrasında kimse hata yapmazsa sırası gelen için sonuç: { $value }.
widget-unscored = Geriye çok fazla konum kaldığı için bilgisayar bu hamleleri henüz değerlendiremiyor.
widget-blocked = kapalı
widget-no-move = Yapılacak hamle kalmadı.
widget-pile-size = Kümedeki taş sayısı
widget-pick-two = İki kare seç.
widget-pick-second = Şimdi ikinci kareyi seç.
widget-you-hand = Senin sayıların
widget-computer-hand = Bilgisayarın sayıları
widget-first-hand = Birinci oyuncunun sayıları
widget-second-hand = İkinci oyuncunun sayıları
widget-free-cards = Alınmamış sayılar
widget-shape = Kurulacak şekil
widget-own-shape = kendin çiz
widget-lesson-shape = dersteki şekil
widget-no-engine = Bu oyun burada başlatılamıyor. Güncel bir tarayıcı ve sayfaların geldiği klasörün tamamı gerekiyor.
widget-no-choices = Başka ayarlar için güncel bir tarayıcı ve sayfaların geldiği klasörün tamamı gerekiyor.
widget-failed = Bilgisayar devam edemedi. Yeni bir oyun başlat.
widget-lost = bu hamleler bir oyun oluşturmuyor
widget-when-built = Bu oyun, dersin oluşturulmuş sayfasında tarayıcıda oynanabilir.
widget-too-large = Bu oyunun konumları sayfaya sığmayacak kadar çok. Kâğıt üzerinde oyna ya da daha küçük bir oyun seç.

## The rule explorer

explorer-explorer = Kural gezgini
explorer-takes = Kaç taş alınabilir
explorer-restriction = Yasak
explorer-none = yasak yok
explorer-repeat = art arda aynı sayı
explorer-sum = iki hamlenin toplamı { $value }
explorer-ending = Oyunun sonu
explorer-normal = hamlesi kalmayan kaybeder
explorer-misere = hamlesi kalmayan kazanır
explorer-stuck-loses = son taşı alan da tıkanan da kaybeder
explorer-no-takes = En az bir sayı seç.
explorer-idle = Bu sayılarla bu yasak hiçbir şeyi değiştirmez.
explorer-period = Periyot: { $value }
explorer-preperiod = Ön periyot: { $value }
explorer-strip = Şekildeki kaybeden kümeler: { $value }.
explorer-legend = Dolu karelerde oyuna başlayan kaybeder. Düz çizgi ilk periyodu, noktalı çizgi ön periyodu gösterir.
explorer-own = Bu dersin kuralı (başka kurallar denemek için işareti kaldır)
explorer-too-long = Bu oyunun periyodu burada bulunamayacak kadar uzun.
explorer-no-engine = En büyük sayı şimdilik { $value }. Daha büyükleri için güncel bir tarayıcı ve sayfaların geldiği klasörün tamamı gerekiyor.
explorer-wins = { $from ->
    [0] Oyuna
   *[other] En az { $from } taş varsa oyuna
} başlayan her zaman kazanır.
explorer-loses = { $from ->
    [0] Oyuna
   *[other] En az { $from } taş varsa oyuna
} başlayan her zaman kaybeder.
explorer-remainders = { $from ->
    [0] Oyuna
   *[other] En az { $from } taş varken oyuna
} başlayan, taş sayısının { $period } ile bölümünden kalan { $remainders } ise kaybeder, aksi hâlde kazanır.
explorer-many-remainders = { $from ->
    [0] Sonucu
   *[other] En az { $from } taş varsa sonucu
}, taş sayısının { $period } ile bölümünden kalan belirler. Kaybettiren kalanların sayısı: { $count }.
explorer-earlier = Kaybettiren daha küçük kümeler: { $piles }.
explorer-earlier-wins = Daha küçük kümelerde her zaman kazanır.
explorer-earlier-many = Kaybettiren daha küçük kümelerin sayısı: { $count }.
explorer-when-built = Kurallar, dersin oluşturulmuş sayfasında tarayıcıda değiştirilebilir.

## To the author of a cell whose widget cannot be made

widget-odd-picture = “{ $picture }” çizimindeki kare sayısı başlangıçtakinden ({ $size }) farklı
widget-no-square = kare numaraları 1 ile { $size } arasındadır; { $square } numaralı kare yok
widget-same-sign = iki hamle { $square } numaralı kareye aynı işareti bırakıyor; bu oyun için Widget::text kullanın
widget-illegal = “{ $text }” orada geçerli bir hamle değil; geçerli hamleler: { $legal }
widget-not-listed = yalnızca `tefter play` komutunun bildiği bir oyun ayar sunabilir ya da birkaç hamle sonradan başlayabilir
widget-offer-after = bir oyun ya ayar sunar ya da birkaç hamle sonradan başlar; ikisi birden olmaz
widget-too-many = bir menüde en çok { $most } değer olabilir
widget-same-name = aynı konumdaki iki hamlenin adı “{ $name }”; her birine ayrı bir ad verin

## Settings that make no game, in a cell or on the command line

game-unknown = “{ $name }” adında bir oyun yok; oyunlar: { $names }
game-unknown-setting = { $game } oyununda “{ $name }” ayarı yok; { $count ->
    [0] bu oyun ayar almaz
   *[other] ayarları: { $names }
}
game-missing-setting = { $game } oyunu için “{ $name }” ayarı gerekli
game-setting-needs = “{ $name }” yalnızca “{ $other }” ile birlikte kullanılır
typed-switch = { $text } ne true ne de false
typed-whole = { $text }, 0 ile { $most } arasında bir tam sayı değil
typed-positive = { $text }, 0’dan büyük bir tam sayı değil
typed-take = { $text } bir taş sayısı değil; 1,2,3 ya da 1-10 gibi 0’dan büyük tam sayılar yazın
typed-forbid = repeat ya da sum=4 gibi bir toplam yazın
unfit-board = tahtada 1 ile { $limit } arasında kare olmalı; verilen: { $rows } × { $columns }
unfit-row = { $number }. satırda { $length } kare var, ilk satırda ise { $columns }
unfit-sign = { $square } numaralı karede { $sign } var; X, O ya da nokta yazın
unfit-line = dizide en az 1 işaret olmalı; verilen: 0
unfit-take = bir hamlede 1 ile { $limit } arasında taş alınabilir; verilen: { $take }
unfit-takes = oyunda 1 ile { $limit } arasında farklı hamle olmalı; verilen: { $count }
unfit-pile = oynanacak kümede en çok { $limit } taş olabilir; verilen: { $pile }
unfit-pile-help = `tefter solve stones --pile N` her küme için kazandıran hamleleri verir
unfit-boards = Notakto için 1 ile { $limit } arasında tahta gerekir; verilen: { $boards }
unfit-length = oynanacak satırda 3 ile { $limit } arasında kare olmalı; verilen: { $length }
unfit-short-row = üç çarpı için en az 3 karelik bir satır gerekir; verilen: { $length }
unfit-side = tahtanın kenarı 1 ile { $limit } arasında olmalı; verilen: { $side }
unfit-animal = { $text } bir şekil değil; XXX/.X. gibi X ve noktalardan satırlarla çizin ya da şu adlardan birini yazın: { $names }
unfit-apart = { $text } şeklindeki karelerin hepsi birbirine kenarlarından bağlı değil
unfit-cube = küpün ayrıtı en az 2, boyut sayısı en az 1 olmalı; verilen: { $n }^{ $d }
unfit-cells = oynanacak küpte en çok { $limit } hücre olabilir; { $n }^{ $d } bundan fazla
