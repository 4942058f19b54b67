"
Stands in for a deflater, an encoder or an inflater.
"
Class {
	#name : #ZipStream,
	#superclass : #StreamFields,
	#instVars : [ 'own1', 'own2', 'own3', 'own4', 'own5', 'own6', 'own7', 'own8', 'own9', 'own10', 'own11' ],
	#category : #Trials
}

ZipStream class >> of: fields [
	| stream |
	stream := self new.
	fields withIndexDo: [ :each :index | stream instVarAt: index put: each ].
	^ stream
]

ZipStream >> deflateBlock: a with: b with: c [
	<primitive: 'primitiveDeflateBlock' module: 'ZipPlugin'>
	^ #failed
]

ZipStream >> deflateUpdateHashTable: a with: b [
	<primitive: 'primitiveDeflateUpdateHashTable' module: 'ZipPlugin'>
	^ #failed
]

ZipStream >> zipSendBlock: a with: b with: c with: d [
	<primitive: 'primitiveZipSendBlock' module: 'ZipPlugin'>
	^ #failed
]

ZipStream >> inflateDecompressBlock: a with: b [
	<primitive: 'primitiveInflateDecompressBlock' module: 'ZipPlugin'>
	^ #failed
]
