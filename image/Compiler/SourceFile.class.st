"
I am where a method came from: a file name, and the source of the methods that were compiled from it. Each method has me as its third literal from the end, and its index among my sources after its bytecodes.

The bootstrap leaves the sources deflated in a ByteArray. They are inflated when one is asked for.
"
Class {
	#name : 'SourceFile',
	#superclass : 'Object',
	#instVars : [ 'name', 'sources' ],
	#category : 'Compiler'
}

{ #category : 'instance creation' }
SourceFile class >> named: fileName source: aString [
	^ self new setName: fileName sources: { aString copy }
]

{ #category : 'initialization' }
SourceFile >> setName: aString sources: anArray [
	name := aString.
	sources := anArray
]

{ #category : 'accessing' }
SourceFile >> name [
	^ name
]

{ #category : 'accessing' }
SourceFile >> sourceAt: index [
	sources class == ByteArray ifTrue: [ sources := self primitiveUnpack: sources ].
	^ (sources at: index) copy
]

{ #category : 'primitives' }
SourceFile >> primitiveUnpack: aByteArray [
	<primitive: 'primitiveUnpackSources' module: 'CompilerPlugin'>
	^ CompileError pluginFailed
]
