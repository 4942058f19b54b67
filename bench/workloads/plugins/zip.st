"Finds the repeats in a text, encodes and decodes them, and takes both checksums, in ZipPlugin."!

BenchWorkload subclass: #ZipWorkload
	instanceVariableNames: 'trial text codes tables'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!ZipWorkload methodsFor: 'running'!
setUp
	trial := BytesTrial new prepare.
	text := trial text: 30000.
	codes := trial codes.
	tables := trial decodingTables!

run
	| copy |
	copy := trial inflate: (trial encode: (trial deflate: text) with: codes) size: text size + 300 with: tables.
	^ (Record new updateGZipCrc32: 0 with: 1 with: text size with: copy)
		+ (Record new updateAdler32: 1 with: 1 with: text size with: copy)!

expected
	^ 5471567408! !
