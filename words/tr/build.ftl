build-failed = hiçbir sayfa değiştirilmedi
