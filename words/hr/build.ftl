build-failed = nijedna stranica nije promijenjena
