# What the renderer tells a teacher in the workshop.

browser-place = Yeri: { $place }
browser-failed = Ders bu kurallarla hesaplanamıyor. Kurallar bir tarayıcı için fazla büyük olabilir.
browser-false = Bu kurallarla ders, doğru olmayan bir şey söylerdi. Yanlış önerme sayısı: { $count }
browser-other-rules = Başka kurallar ya da her kurala uyan bir ders seçin.
browser-pupil = Bu, { $number } numaralı öğrencinin kâğıdında oldu.
browser-no-exercises = Bu derste çalışma kâğıdı için alıştırma yok. Başka bir ders seçin ya da “Metin” altında bir alıştırma ekleyin.
browser-outdated = Başka bir dilde değiştirildiği için bu dilde güncel olmayan metin sayısı: { $count }. Bunlar “Metin” altında işaretlidir.

browser-value-unknown = Bu metindeki hesaplanan değerlerden biri dersin bu yerinde bilinmiyor.
browser-value-unknown-help = Onu silin ve sunulanlardan birini seçin.
browser-value-misplaced = Bu metinde kod gibi okunan bir şey var ya da hesaplanan bir değer gösterilemeyeceği bir yerde duruyor.
browser-value-misplaced-help = ` işaretini ve süslü parantez içindeki sözcükleri çıkarın; değerleri metnin altındaki düğmelerle yerleştirin.
browser-too-long = Bir metin en çok { $limit } karakter olabilir. Paragraflara bölün.
browser-too-many = Bir derse en çok { $limit } paragraf eklenebilir.
browser-text-gone = Bu metin artık derste yok. Sayfayı yeniden yükleyin.
browser-text-lost = Kurs değişti; şöyle yeniden yazdığınız paragraf artık kursta yok. Gerekiyorsa metninizi yeniden ekleyin:
browser-text-moved = Kurs değiştiği için şu metniniz artık dersin sonunda duruyor:

browser-no-notebook = Seçtiğiniz dosyalar arasında ders yok.
browser-no-notebook-help = İndirdiğiniz .zip dosyasını ya da içindeki iki dosyayı seçin: .ipynb ile biteni ve tefter.toml dosyasını.
browser-no-settings = Dosyalar arasında tefter.toml olmadığı için ders özgün kurallarıyla açıldı.
browser-not-opened = { $name } dosyasında da değişiklik var. Açmak için yalnızca onu ve tefter.toml dosyasını seçin.
browser-bad-archive = Bu arşiv bozuk, parolalı ya da içeriği { $limit } MB’tan büyük.
browser-bad-archive-help = Arşivi açın; dersi (.ipynb) ve tefter.toml dosyasını seçin.
browser-stranger = Bu defter, atölyedeki derslerden hiçbiri değil: kodu hepsininkinden farklı.
browser-code-differs = Bu defterin kodu, atölyedeki dersin kodundan farklı.
browser-code-differs-help = Atölye yalnızca birlikte derlendiği kodu çalıştırır. Defteri geldiği atölyede açın ya da Tefter ile derleyin.
browser-value-differs = Bu defterin bir metninde, atölyedeki dersin o yerde hesaplamadığı bir kod var.
