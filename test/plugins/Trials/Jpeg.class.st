"
Reads and writes JPEG files as images do, through JPEGReadWriter2Plugin.
"
Class {
	#name : #Jpeg,
	#superclass : #Trial,
	#category : #Trials
}

Jpeg class >> checksumsOf: path [
	"For a native VM: --send Jpeg checksumsOf: FILE"
	^ (self new checksumsOf: path asFileReference binaryContents) printString
]

Jpeg >> checksumsOf: file [
	^ #(32 16 -16) collect: [ :depth |
		self prepare; note: (self read: file depth: depth dithering: depth > 0) bits.
		checksum ]
]

Jpeg >> read: file depth: depth dithering: dithers [
	| header form |
	header := self headerOf: file.
	form := self blank: (self widthIn: header) @ (self heightIn: header) depth: depth.
	self readImage: header from: file on: form dithering: dithers errors: self errorRecord.
	^ form
]

Jpeg >> headerOf: file [
	| header |
	header := ByteArray new: self readerSize.
	self readHeader: header from: file errors: self errorRecord.
	^ header
]

Jpeg >> write: form quality: quality progressive: isProgressive limit: byteCount [
	| buffer |
	buffer := ByteArray new: byteCount.
	^ buffer first: (self
		write: (ByteArray new: self writerSize)
		on: buffer
		form: form
		quality: quality
		progressive: isProgressive
		errors: self errorRecord)
]

Jpeg >> blank: extent depth: depth [
	^ (Form new: 5)
		at: 1 put: (Bitmap new: extent x * depth abs + 31 // 32 * extent y);
		at: 2 put: extent x;
		at: 3 put: extent y;
		at: 4 put: depth;
		yourself
]

Jpeg >> errorRecord [
	^ ByteArray new: self errorSize
]

Jpeg >> readerSize [
	<primitive: 'primJPEGDecompressStructSize' module: 'JPEGReadWriter2Plugin'>
	^ self primitiveFailed
]

Jpeg >> writerSize [
	<primitive: 'primJPEGCompressStructSize' module: 'JPEGReadWriter2Plugin'>
	^ self primitiveFailed
]

Jpeg >> errorSize [
	<primitive: 'primJPEGErrorMgr2StructSize' module: 'JPEGReadWriter2Plugin'>
	^ self primitiveFailed
]

Jpeg >> widthIn: header [
	<primitive: 'primImageWidth' module: 'JPEGReadWriter2Plugin'>
	^ self primitiveFailed
]

Jpeg >> heightIn: header [
	<primitive: 'primImageHeight' module: 'JPEGReadWriter2Plugin'>
	^ self primitiveFailed
]

Jpeg >> componentsIn: header [
	<primitive: 'primImageNumComponents' module: 'JPEGReadWriter2Plugin'>
	^ self primitiveFailed
]

Jpeg >> readHeader: header from: file errors: errors [
	<primitive: 'primJPEGReadHeaderfromByteArrayerrorMgr' module: 'JPEGReadWriter2Plugin'>
	^ self primitiveFailed
]

Jpeg >> readImage: header from: file on: form dithering: dithers errors: errors [
	<primitive: 'primJPEGReadImagefromByteArrayonFormdoDitheringerrorMgr' module: 'JPEGReadWriter2Plugin'>
	^ self primitiveFailed
]

Jpeg >> write: record on: buffer form: form quality: quality progressive: isProgressive errors: errors [
	<primitive: 'primJPEGWriteImageonByteArrayformqualityprogressiveJPEGerrorMgr' module: 'JPEGReadWriter2Plugin'>
	^ self primitiveFailed
]
