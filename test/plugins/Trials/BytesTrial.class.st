"
MiscPrimitivePlugin and ZipPlugin.
"
Class {
	#name : #BytesTrial,
	#superclass : #Trial,
	#category : #Trials
}

BytesTrial >> caseCount [
	^ 40
]

BytesTrial >> text: size [
	"Few letters, so that stretches repeat."
	^ ((1 to: size) collect: [ :each | 97 + (self below: (self from: 1 to: 4)) ]) asByteArray
]

BytesTrial >> tryStrings [
	| text table |
	text := self text: (self below: 60).
	table := self bytes: 256.
	self note: (self call: #compareString with: { text. self text: (self below: 4). table }).
	self note: (self call: #stringHash with: { text. self below: 16r10000000 }).
	self note: (self call: #indexOfAsciiInString with: { self from: 97 to: 101. text. self from: 1 to: 9 }).
	self note: (self call: #findFirstInString with: { text. table collect: [ :each | each // 200 ]. self from: 1 to: 9 }).
	self note: (self call: #findSubstring with: { self text: (self below: 5). text. self from: 1 to: 9. table }).
	self call: #translateStringWithTable with: { text. self from: 1 to: 9. self below: text size + 1. table }.
	self note: text
]

BytesTrial >> tryLongSearches [
	| text |
	text := self bytes: 6000.
	{ (0 to: 255) asByteArray. self bytes: 256 } do: [ :table | | start |
		start := self any: { self from: 1 to: 5998. 5998 }.
		self note: (self call: #findSubstring with: { text copyFrom: start to: start + (self below: 3). text. self from: 1 to: 900. table }) ]
]

BytesTrial >> runs: count [
	| word |
	word := 0.
	^ self wordsOf: ((1 to: count) collect: [ :each |
		(self oneIn: 4) ifTrue: [ word := self any: { self word. (self below: 256) * 16r01010101 } ].
		word ])
]

BytesTrial >> tryPackedBitmaps [
	| words packed size unpacked |
	words := self runs: (self from: 1 to: 200).
	packed := ByteArray new: words size * 4 + 20.
	size := self call: #compressToByteArray with: { words. packed }.
	unpacked := Bitmap new: words size.
	self call: #decompressFromByteArray with: { unpacked. packed first: size. 2 }.
	self note: packed; note: unpacked
]

BytesTrial >> tryChecksums [
	#(#updateGZipCrc32 #updateAdler32) do: [ :each |
		self note: (self call: each with: { self below: 65521. self from: 1 to: 9. self from: 9 to: 300. self bytes: 300 }) ]
]

BytesTrial >> deflate: text [
	"Answer the deflater, which holds the literals and matches. As in an image, its buffer is longer than its contents."
	| deflater |
	deflater := ZipStream of: {
		text , (ByteArray new: 300). text size. 0. 0. Bitmap new: 32768. Bitmap new: 32768. 0. 0. 0.
		ByteArray new: text size. Bitmap new: text size. Bitmap new: 286. Bitmap new: 30. 0. 0 }.
	self call: #deflateBlock on: deflater with: { text size - 1. 128. 8 }.
	^ deflater
]

BytesTrial >> flatCodeOf: bits [
	"A Huffman tree in which each symbol is its own code."
	^ { Bitmap new: 1 << bits withAll: bits. self wordsOf: (0 to: 1 << bits - 1) }
]

BytesTrial >> codes [
	^ { self flatCodeOf: 9. self flatCodeOf: 5 }
]

BytesTrial >> encode: deflater with: codes [
	| count encoder |
	count := deflater instVarAt: 14.
	encoder := ZipStream of: { ByteArray new: count * 4 + 40. 0. 0. count * 4 + 40. 0. 0 }.
	self call: #zipSendBlock on: encoder with: { { deflater instVarAt: 10. 0. count }. { deflater instVarAt: 11. 0. count } } , codes.
	^ (encoder instVarAt: 1) first: (encoder instVarAt: 2)
]

BytesTrial >> entries: count doublingEvery: period from: least tag: tag [
	"What RFC 1951's symbols for lengths or distances mean: a count of extra bits, and the value to add them to."
	^ (0 to: count - 1) collect: [ :symbol | | extra |
		extra := symbol // period - 1 max: 0.
		(extra + tag << 16) + least + (symbol - (extra * period) << extra) ]
]

BytesTrial >> decodingTables [
	^ { self wordsOf: { 9 << 24 } , (0 to: 256) asArray , (self entries: 28 doublingEvery: 4 from: 3 tag: 1).
		self wordsOf: { 5 << 24 } , (self entries: 30 doublingEvery: 2 from: 1 tag: 0) }
]

BytesTrial >> inflate: bytes size: size with: tables [
	| inflater |
	inflater := ZipStream of: { ByteArray new: size. 0. 0. 0. 2. 0. 0. bytes , (ByteArray new: 8). 0. bytes size }.
	self call: #inflateDecompressBlock on: inflater with: tables.
	^ inflater instVarAt: 1
]

BytesTrial >> tryDeflating [
	| deflater encoded |
	case > 8 ifTrue: [ ^ self ].
	deflater := self deflate: (self text: (self from: 300 to: 3000)).
	7 to: 15 do: [ :each | self note: (deflater instVarAt: each) ].
	encoded := self encode: deflater with: self codes.
	self note: encoded; note: (self inflate: encoded size: 3500 with: self decodingTables)
]

BytesTrial >> trySliding [
	| table |
	table := self wordsOf: ((1 to: 50) collect: [ :each | self below: 65536 ]).
	self call: #deflateUpdateHashTable on: ZipStream new with: { table. 32768 }.
	self note: table
]
