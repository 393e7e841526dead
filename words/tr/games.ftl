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
game-ultimate = İç içe XOX
game-ultimate-rules = X başlar. Seçilen kare, sonraki hamlenin tahtasını belirler. Kazandığı tahtalarla üçlü yapan oyunu kazanır.
game-ultimate-won = Küçük tahtayı üçlü yapan kazanır; kazanılan tahta { $close ->
    [true] kapanır
   *[false] dolana kadar açık kalır
}.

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
explorer-when-built = Kurallar, dersin oluşturulmuş sayfasında tarayıcıda değiştirilebilir.

## To the author of a cell whose widget cannot be made

widget-odd-picture = “{ $picture }” çizimindeki kare sayısı başlangıçtakinden ({ $size }) farklı
widget-no-square = kare numaraları 1 ile { $size } arasındadır; { $square } numaralı kare yok
widget-same-sign = iki hamle { $square } numaralı kareye aynı işareti bırakıyor; bu oyun için Widget::text kullanın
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
