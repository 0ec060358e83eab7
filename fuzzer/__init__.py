"""deltafuzz: a differential SQL fuzzer for engines that maintain views incrementally."""
