"
The primitives with which Squeak and Pharo ask about the VM and their own format. Each answers its error code if it fails.
"
Class {
	#name : #VmFacts,
	#superclass : #Object,
	#category : #'Primitives-Tests'
}

{ #category : #sizes }
VmFacts class >> bytesOfInstance [
	<primitive: 181 error: code>
	^ code
]

{ #category : #sizes }
VmFacts class >> bytesOfInstanceSized: count [
	<primitive: 181 error: code>
	^ code
]

{ #category : #sizes }
VmFacts class >> bytesOf: anObject [
	<primitive: 182 error: code>
	^ code
]

{ #category : #'bytecode sets' }
VmFacts class >> bytecodeSets [
	<primitive: 'primitiveBytecodeSetsAvailable' module: '' error: code>
	^ code
]

{ #category : #'bytecode sets' }
VmFacts class >> declaresSeveralSets [
	<primitive: 'primitiveMultipleBytecodeSetsActive' module: '' error: code>
	^ code
]

{ #category : #'bytecode sets' }
VmFacts class >> declaresSeveralSets: aBoolean [
	<primitive: 'primitiveMultipleBytecodeSetsActive' module: '' error: code>
	^ code
]

{ #category : #'bytecode sets' }
VmFacts class >> imageFormat [
	<primitive: 'primitiveImageFormatVersion' module: '' error: code>
	^ code
]

{ #category : #versions }
VmFacts class >> interpreterVersion [
	<primitive: 'primitiveInterpreterSourceVersion' module: '' error: code>
	^ code
]

{ #category : #versions }
VmFacts class >> platformVersion [
	<primitive: 'primitivePlatformSourceVersion' module: '' error: code>
	^ code
]

{ #category : #versions }
VmFacts class >> version [
	<primitive: 'primitiveVMVersion' module: '' error: code>
	^ code
]

{ #category : #entropy }
VmFacts class >> gatherEntropyInto: bytes [
	<primitive: 'primitiveGatherEntropy' module: 'CroquetPlugin' error: code>
	^ code
]

{ #category : #sizes }
VmFacts class >> bytesLeft: includingSwap [
	<primitive: 112 error: code>
	^ code
]

{ #category : #nothing }
VmFacts class >> doNothing [
	<primitive: 122 error: code>
	^ code
]
