"
A fixed number of slots that hold any objects.
"
Class {
	#name : 'Array',
	#superclass : 'ArrayedCollection',
	#type : 'variable',
	#category : 'Collections'
}

{ #category : 'instance creation' }
Array class >> with: a [
	^ (self new: 1) at: 1 put: a; yourself
]

{ #category : 'instance creation' }
Array class >> with: a with: b [
	^ (self new: 2) at: 1 put: a; at: 2 put: b; yourself
]

{ #category : 'converting' }
Array >> asArray [
	^ self class == Array ifTrue: [ self ] ifFalse: [ super asArray ]
]

{ #category : 'testing' }
Array >> isArray [
	^ true
]

{ #category : 'testing' }
Array >> isLiteral [
	^ self class == Array and: [ self allSatisfy: [ :each | each ~~ self and: [ each isLiteral ] ] ]
]

{ #category : 'printing' }
Array >> printOn: aStream [
	self class == Array ifFalse: [ ^ super printOn: aStream ].
	self isLiteral ifTrue: [
		aStream nextPut: $#.
		^ self printElementsOn: aStream ].
	aStream nextPut: ${.
	self printOn: aStream delimiter: '. '.
	aStream nextPut: $}
]

{ #category : 'printing' }
Array >> storeOn: aStream [
	self class == Array ifFalse: [ ^ super storeOn: aStream ].
	self isLiteral ifTrue: [ ^ self printOn: aStream ].
	aStream nextPut: ${.
	self do: [ :each | aStream store: each ] separatedBy: [ aStream nextPutAll: '. ' ].
	aStream nextPut: $}
]
