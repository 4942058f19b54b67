"
Pseudo-random numbers, not fit for secrets. Two multiplicative congruential generators are
combined, after L'Ecuyer (1988), for a period of about 2 * 10^18. A seed gives the same
sequence on every VM.
"
Class {
	#name : 'Random',
	#superclass : 'Object',
	#instVars : [ 'first', 'second' ],
	#classVars : [ 'Default' ],
	#category : 'Math'
}

{ #category : 'instance creation' }
Random class >> seed: anInteger [
	^ self basicNew seed: anInteger
]

{ #category : 'instance creation' }
Random class >> default [
	"Seeded anew in each run of the image."
	(Default notNil and: [ Default key == Smalltalk session ]) ifFalse: [ Default := Smalltalk session -> self new ].
	^ Default value
]

{ #category : 'initialization' }
Random >> initialize [
	self seed: Time utcMicrosecondClock + (self identityHash << 32)
]

{ #category : 'initialization' }
Random >> seed: anInteger [
	"Cubing keeps neighbouring seeds from giving related sequences."
	first := (anInteger + 1234567 raisedTo: 3) \\ 2147483562 + 1.
	second := (anInteger + 7654321 raisedTo: 3) \\ 2147483398 + 1
]

{ #category : 'generating' }
Random >> next [
	"A Float strictly between 0 and 1."
	^ self nextValue + 1 / 2147483563.0
]

{ #category : 'generating' }
Random >> next: count [
	^ (1 to: count) collect: [ :each | self next ]
]

{ #category : 'generating' }
Random >> nextInteger: limit [
	"From 1 to limit, each equally likely: a draw from the uneven top of the range is repeated."
	| value range |
	(limit isInteger and: [ limit > 0 ]) ifFalse: [ ^ self error: 'The limit must be a positive integer' ].
	[
	value := 0.
	range := 1.
	[ range < limit ] whileTrue: [
		value := value * 2147483562 + self nextValue.
		range := range * 2147483562 ].
	value < (range - (range \\ limit)) ] whileFalse.
	^ value \\ limit + 1
]

{ #category : 'generating' }
Random >> nextInt: limit [
	^ self nextInteger: limit
]

{ #category : 'generating' }
Random >> nextIntegerBetween: low and: high [
	^ low - 1 + (self nextInteger: high - low + 1)
]

{ #category : 'generating' }
Random >> nextBetween: low and: high [
	^ self next * (high - low) + low
]

{ #category : 'generating' }
Random >> nextBoolean [
	^ (self nextInteger: 2) = 1
]

{ #category : 'private' }
Random >> nextValue [
	first := first * 40014 \\ 2147483563.
	second := second * 40692 \\ 2147483399.
	^ first - second \\ 2147483562
]
