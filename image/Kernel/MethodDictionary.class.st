"
A table from selectors to methods, laid out as the virtual machine searches it: the selectors are
my indexed slots and the methods stand at the same positions in array. My capacity is a power of
two, and a search probes upwards from the selector's identity hash until it meets nil.
"
Class {
	#name : #MethodDictionary,
	#superclass : #Collection,
	#type : #variable,
	#instVars : [
		'tally',
		'array'
	],
	#category : #Kernel
}

{ #category : #'instance creation' }
MethodDictionary class >> new [
	^ self new: 0
]

{ #category : #'instance creation' }
MethodDictionary class >> new: count [
	| capacity |
	capacity := 4.
	[ capacity * 3 < (count * 4) ] whileTrue: [ capacity := capacity * 2 ].
	^ (self basicNew: capacity) setArray: (Array new: capacity)
]

{ #category : #accessing }
MethodDictionary >> size [
	^ tally
]

{ #category : #accessing }
MethodDictionary >> at: aSelector [
	^ self at: aSelector ifAbsent: [ KeyNotFound signalFor: aSelector ]
]

{ #category : #accessing }
MethodDictionary >> at: aSelector ifAbsent: aBlock [
	^ (array at: (self indexFor: aSelector)) ifNil: [ aBlock value ]
]

{ #category : #accessing }
MethodDictionary >> at: aSelector ifPresent: aBlock [
	^ (array at: (self indexFor: aSelector)) ifNotNil: [ :method | aBlock cull: method ]
]

{ #category : #accessing }
MethodDictionary >> at: aSelector put: aMethod [
	| index |
	(aSelector == nil or: [ aMethod == nil ]) ifTrue: [ ^ self error: 'A method dictionary cannot hold nil' ].
	index := self indexFor: aSelector.
	(array at: index) == nil ifFalse: [ ^ array at: index put: aMethod ].
	(tally + 1) * 4 > (array size * 3) ifTrue: [
		self becomeForward: (self copyWithRoomFor: tally + 1 except: nil).
		^ self at: aSelector put: aMethod ].
	"The method goes in first, so that a lookup never finds a selector without one."
	array at: index put: aMethod.
	self basicAt: index put: aSelector.
	tally := tally + 1.
	^ aMethod
]

{ #category : #accessing }
MethodDictionary >> includesKey: aSelector [
	^ (self basicAt: (self indexFor: aSelector)) notNil
]

{ #category : #accessing }
MethodDictionary >> keys [
	^ Array streamContents: [ :stream | self keysDo: [ :each | stream nextPut: each ] ]
]

{ #category : #accessing }
MethodDictionary >> values [
	^ array reject: [ :each | each == nil ]
]

{ #category : #removing }
MethodDictionary >> removeKey: aSelector [
	^ self removeKey: aSelector ifAbsent: [ KeyNotFound signalFor: aSelector ]
]

{ #category : #removing }
MethodDictionary >> removeKey: aSelector ifAbsent: aBlock [
	| method |
	method := self at: aSelector ifAbsent: [ ^ aBlock value ].
	self becomeForward: (self copyWithRoomFor: tally except: aSelector).
	^ method
]

{ #category : #enumerating }
MethodDictionary >> do: aBlock [
	self keysAndValuesDo: [ :selector :method | aBlock value: method ]
]

{ #category : #enumerating }
MethodDictionary >> keysDo: aBlock [
	self keysAndValuesDo: [ :selector :method | aBlock value: selector ]
]

{ #category : #enumerating }
MethodDictionary >> keysAndValuesDo: aBlock [
	1 to: array size do: [ :index |
		(self basicAt: index) ifNotNil: [ :selector | aBlock value: selector value: (array at: index) ] ]
]

{ #category : #enumerating }
MethodDictionary >> collect: aBlock [
	^ self values collect: aBlock
]

{ #category : #enumerating }
MethodDictionary >> select: aBlock [
	^ self values select: aBlock
]

{ #category : #copying }
MethodDictionary >> postCopy [
	array := array copy
]

{ #category : #private }
MethodDictionary >> copyWithRoomFor: count except: aSelector [
	| copy |
	copy := self class new: count.
	self keysAndValuesDo: [ :selector :method | selector == aSelector ifFalse: [ copy at: selector put: method ] ].
	^ copy
]

{ #category : #private }
MethodDictionary >> indexFor: aSelector [
	| mask index key |
	mask := array size - 1.
	index := (aSelector identityHash bitAnd: mask) + 1.
	[ (key := self basicAt: index) == nil or: [ key == aSelector ] ] whileFalse: [ index := (index bitAnd: mask) + 1 ].
	^ index
]

{ #category : #private }
MethodDictionary >> setArray: anArray [
	array := anArray.
	tally := 0
]
