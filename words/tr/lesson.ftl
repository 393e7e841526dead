## Lists and numbers

list-or = { $most } ya da { $last }
list-and = { $most } ve { $last }
list-separator = ,{ " " }
lesson-number-percent = { $sign }%{ $number }
lesson-number-unsigned = burada 0 ile { $max } arasında bir sayı gerekir; verilen: { $number }
lesson-number-zero = sıfıra bölünemez
lesson-language-code = { $code } bir dil kodu değil; örneğin "hr" ya da "tr" yazın

## Tables

lesson-table-yes = evet
lesson-table-no = hayır
lesson-table-count = sayı
lesson-table-rows = Toplam { $count } satır.
lesson-table-download = CSV indir
lesson-table-file = tablo
lesson-table-row-length = { $position }. satırda { $found } değer var, tabloda ise { $wanted } sütun
lesson-table-column-twice = tabloda “{ $name }” sütunu zaten var
lesson-table-column-length = “{ $name }” sütununda { $found } değer var, önceki sütunlarda ise { $wanted }
lesson-table-no-row = tabloda { $key } ile başlayan satır yok
lesson-table-no-column = tabloda “{ $name }” sütunu yok; sütunlar: { $known }
lesson-table-name-a-column = en az bir sütun belirtin
lesson-table-not-integers = “{ $name }” sütununda tam sayı olmayan değerler var
lesson-table-not-boards = “{ $name }” sütunundaki değerler tahta değil

## Plots

lesson-bars = Çubuk grafiği
lesson-bars-limit = grafik 1 ile { $most } arasında çubuk gösterir
lesson-bars-not-finite = “{ $name }” için verilen değer sonlu bir sayı değil
lesson-map = Değer haritası
lesson-map-columns = Sütunlar: { $names }.
lesson-map-row = Satır { $name }: { $values }.
lesson-map-limit = haritada 1 ile { $most } arasında satır ve sütun olmalı
lesson-plot-wins = başlayan kazanır
lesson-plot-loses = başlayan kaybeder
lesson-plot-preperiod = ön periyot { $preperiod }
lesson-plot-period = periyot { $period }
lesson-plot-losses = { $first } ≤ n ≤ { $last } için kazanç ve kayıplar. Başlayanın kaybettiği n değerleri: { $losses }.
lesson-plot-cycle = Periyot { $period }, ön periyot { $preperiod }.
lesson-plot-limit = grafik 1 ile { $most } arasında değer gösterir; başka bir aralık seçin
lesson-plot-false-period = değerler n = { $preperiod } ve sonrasında { $period } periyoduyla yinelenmiyor

## Claims and audits

lesson-claim-true = Doğrulandı
lesson-claim-false = İddia yanlış
lesson-claim-differs = Hesaplanan: { $computed }; beklenen: { $expected }.
lesson-verdict-holds = Doğru
lesson-verdict-fails = Yanlış
lesson-verdict-depends = Yoruma bağlı
lesson-audit-differs = Defterde “{ $reported }” yazıyor, hesap ise “{ $verdict }” diyor.
lesson-audit-no-reading = denetim için en az bir yorum gerekir

## Outcomes and moves

lesson-outcome-loss = yenilgi
lesson-outcome-half-loss = yarım puanla yenilgi
lesson-outcome-draw = beraberlik
lesson-outcome-half-win = yarım puanla galibiyet
lesson-outcome-win = galibiyet
lesson-outcome-after = { $count } hamlede { $outcome }
lesson-moves-move = hamle
lesson-moves-result = sonuç
lesson-moves-left = bitişe kadar hamle
lesson-moves-table = Oyun hatasız sürerse her hamlenin, onu yapan oyuncuya getirdiği sonuç.
lesson-moves-map = + olan kareye oynamak kazandırır, = beraberlik getirir, − kaybettirir.
lesson-strategy-map = { $mark } için strateji haritası: { $moves }

## Stone games

lesson-stones-table = Oyunun değerleri: sırası gelen oyuncu kazanıyorsa 1, kaybediyorsa 0.
lesson-stones-grundy = Grundy değerleri: değer 0 ise sırası gelen oyuncu kaybeder.
lesson-stones-plot = Kümedeki taş sayısına göre kazanç ve kayıplar.
lesson-stones-block = blok
lesson-stones-certificate = { $one } ve { $other } blokları aynıdır; demek ki tablo buradan sonra { $period } satırda bir yinelenir.
lesson-stones-general = Genel tablo: her n ≥ { $start } için geçerlidir.
lesson-stones-we-take = { $n } alırsak
lesson-stones-chances = İlk hamlemize göre kazanma olasılığımız.
lesson-arrows-sources = { $target } şu değerlere bağlıdır: { $sources }.
lesson-arrows-moves = Her ok, kurallara uygun bir hamledir.
lesson-arrows-game = Oyunun tablodaki izi: düz oklar birinci, kesikli oklar ikinci oyuncunun hamleleridir.
lesson-arrows-illegal = { $pile } konumunda { $take } taş alınamaz; alınabilecekler: { $legal }
lesson-arrows-limit = şekilde tablonun en çok { $most } satırı olabilir

## The losing piles

lesson-periodic-all = Kümede n taş varken oyuna başlayan, { $pattern }.
lesson-periodic-from = Kümede n ≥ { $start } taş varken oyuna başlayan, { $pattern }. n < { $start } için { $early }.
lesson-periodic-wins = her zaman kazanır
lesson-periodic-loses = her zaman kaybeder
lesson-periodic-piles = yalnızca n = { $piles } ise kaybeder
lesson-periodic-many-piles = { $count } durumda kaybeder
lesson-periodic-multiples = n sayısı { $dative } bölünüyorsa kaybeder, yoksa kazanır
lesson-periodic-remainders = n sayısının { $dative } bölümünden kalan { $remainders } ise kaybeder, yoksa kazanır
lesson-periodic-many-remainders = n sayısının { $dative } bölümünden kalanların { $count } tanesinde kaybeder, ötekilerde kazanır

## Boards

lesson-diagram = { $size } tahta
lesson-diagram-line = çizgi { $from }–{ $to }
lesson-diagram-highlighted = vurgulanan: { $squares }
lesson-diagram-label = { $square }. kare: { $text }
lesson-diagram-numbered = kareler satır satır numaralı
lesson-diagram-limit = tahtanın kenarı 1 ile { $most } kare arasında olmalı; verilen: { $rows } × { $columns }
lesson-diagram-unreadable = { $text } bir tahta değil; X, O ve noktadan oluşan eşit uzunlukta satırlar yazın: "X.O/.X./..O"
lesson-diagram-no-square = tahtada { $square } numaralı kare yok; kareler 1 ile { $last } arasındadır
lesson-gallery-limit = en çok { $most } boş tahta olabilir; verilen: { $wanted }
lesson-finals = Oyunun bitiş durumları.
lesson-finals-board = tahta
lesson-finals-class = temsilci
lesson-finals-winner = kazanan
lesson-finals-moves = hamle sayısı

## Newell and Simon's rules, and the readings of the fourth

lesson-tactic-win = Kazan
lesson-tactic-block = Engelle
lesson-tactic-fork = Çatal
lesson-tactic-block-fork = Çatalı engelle
lesson-tactic-centre = Merkez
lesson-tactic-opposite-corner = Karşı köşe
lesson-tactic-corner = Köşe
lesson-tactic-side = Kenar
lesson-defence-force-else-block = tehdit et; edemiyorsan çatal karesini al
lesson-defence-force-always = çatal tehlikesi yokken de tehdit et; edemiyorsan çatal karesini al
lesson-defence-force-only = yalnızca tehdit et
lesson-defence-single-block = çatal karesi tekse onu al; birden çoksa önce tehdit etmeyi dene
lesson-defence-either = ister tehdit et, ister çatal karesini al
lesson-defence-block-first = her zaman çatal karesini al
lesson-defence-force-unguarded = rakip savunurken çatal kuracak olsa da tehdit et
