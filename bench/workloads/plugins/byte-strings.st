"Hashes, compares, searches and translates a long string in MiscPrimitivePlugin."!

BenchWorkload subclass: #ByteStringsWorkload
	instanceVariableNames: 'plugin text copy table'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!ByteStringsWorkload methodsFor: 'running'!
setUp
	plugin := Record new.
	text := BytesTrial new prepare text: 50000.
	copy := text copy.
	table := (0 to: 255) asByteArray!

run
	plugin translateStringWithTable: copy with: 1 with: copy size with: table.
	^ (plugin stringHash: text with: 1)
		+ (plugin compareString: text with: copy with: table)
		+ (plugin indexOfAsciiInString: 0 with: text with: 1)
		+ (plugin findSubstring: #[100 100 100 0] with: text with: 1 with: table)!

expected
	^ 255326389! !
