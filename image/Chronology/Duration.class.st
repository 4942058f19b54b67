"
A length of time, positive or negative, to the nanosecond. It prints as D:HH:MM:SS.
"
Class {
	#name : 'Duration',
	#superclass : 'Magnitude',
	#instVars : [ 'nanoseconds' ],
	#category : 'Chronology'
}

{ #category : 'instance creation' }
Duration class >> nanoSeconds: aNumber [
	^ self basicNew setNanoseconds: aNumber rounded
]

{ #category : 'instance creation' }
Duration class >> microSeconds: aNumber [
	^ self nanoSeconds: aNumber asExactFraction * 1000
]

{ #category : 'instance creation' }
Duration class >> milliSeconds: aNumber [
	^ self nanoSeconds: aNumber asExactFraction * 1000000
]

{ #category : 'instance creation' }
Duration class >> seconds: aNumber [
	^ self nanoSeconds: aNumber asExactFraction * 1000000000
]

{ #category : 'instance creation' }
Duration class >> minutes: aNumber [
	^ self seconds: aNumber asExactFraction * 60
]

{ #category : 'instance creation' }
Duration class >> hours: aNumber [
	^ self seconds: aNumber asExactFraction * 3600
]

{ #category : 'instance creation' }
Duration class >> days: aNumber [
	^ self seconds: aNumber asExactFraction * 86400
]

{ #category : 'instance creation' }
Duration class >> weeks: aNumber [
	^ self days: aNumber * 7
]

{ #category : 'instance creation' }
Duration class >> days: days hours: hours minutes: minutes seconds: seconds [
	^ days days + hours hours + minutes minutes + seconds seconds
]

{ #category : 'instance creation' }
Duration class >> zero [
	^ self nanoSeconds: 0
]

{ #category : 'instance creation' }
Duration class >> new [
	^ self zero
]

{ #category : 'instance creation' }
Duration class >> fromString: aString [
	^ ChronologyParser parse: aString with: #nextDuration
]

{ #category : 'accessing' }
Duration >> days [
	^ self asSeconds quo: 86400
]

{ #category : 'accessing' }
Duration >> hours [
	^ (self asSeconds quo: 3600) rem: 24
]

{ #category : 'accessing' }
Duration >> minutes [
	^ (self asSeconds quo: 60) rem: 60
]

{ #category : 'accessing' }
Duration >> seconds [
	^ self asSeconds rem: 60
]

{ #category : 'accessing' }
Duration >> nanoSeconds [
	^ nanoseconds rem: 1000000000
]

{ #category : 'arithmetic' }
Duration >> + aDuration [
	^ Duration nanoSeconds: nanoseconds + aDuration asNanoSeconds
]

{ #category : 'arithmetic' }
Duration >> - aDuration [
	^ Duration nanoSeconds: nanoseconds - aDuration asNanoSeconds
]

{ #category : 'arithmetic' }
Duration >> * aNumber [
	^ Duration nanoSeconds: nanoseconds * aNumber asExactFraction
]

{ #category : 'arithmetic' }
Duration >> / divisor [
	^ divisor isNumber
		ifTrue: [ Duration nanoSeconds: nanoseconds / divisor asExactFraction ]
		ifFalse: [ nanoseconds / divisor asNanoSeconds ]
]

{ #category : 'arithmetic' }
Duration >> // divisor [
	^ divisor isNumber
		ifTrue: [ Duration nanoSeconds: nanoseconds // divisor ]
		ifFalse: [ nanoseconds // divisor asNanoSeconds ]
]

{ #category : 'arithmetic' }
Duration >> \\ divisor [
	^ self - (self // divisor * divisor)
]

{ #category : 'arithmetic' }
Duration >> negated [
	^ Duration nanoSeconds: nanoseconds negated
]

{ #category : 'arithmetic' }
Duration >> abs [
	^ Duration nanoSeconds: nanoseconds abs
]

{ #category : 'arithmetic' }
Duration >> roundTo: aDuration [
	^ aDuration * (self / aDuration) rounded
]

{ #category : 'arithmetic' }
Duration >> truncateTo: aDuration [
	^ aDuration * (self / aDuration) truncated
]

{ #category : 'arithmetic' }
Duration >> adaptToNumber: aNumber andSend: selector [
	^ selector == #* ifTrue: [ self * aNumber ] ifFalse: [ super adaptToNumber: aNumber andSend: selector ]
]

{ #category : 'comparing' }
Duration >> = anObject [
	^ self class == anObject class and: [ nanoseconds = anObject asNanoSeconds ]
]

{ #category : 'comparing' }
Duration >> < aDuration [
	^ nanoseconds < aDuration asNanoSeconds
]

{ #category : 'comparing' }
Duration >> hash [
	^ nanoseconds hash
]

{ #category : 'testing' }
Duration >> isZero [
	^ nanoseconds = 0
]

{ #category : 'testing' }
Duration >> negative [
	^ nanoseconds negative
]

{ #category : 'testing' }
Duration >> positive [
	^ nanoseconds positive
]

{ #category : 'converting' }
Duration >> asNanoSeconds [
	^ nanoseconds
]

{ #category : 'converting' }
Duration >> asMicroseconds [
	^ nanoseconds quo: 1000
]

{ #category : 'converting' }
Duration >> asMicroSeconds [
	^ self asMicroseconds
]

{ #category : 'converting' }
Duration >> asMilliseconds [
	^ nanoseconds quo: 1000000
]

{ #category : 'converting' }
Duration >> asMilliSeconds [
	^ self asMilliseconds
]

{ #category : 'converting' }
Duration >> asSeconds [
	^ nanoseconds quo: 1000000000
]

{ #category : 'converting' }
Duration >> totalSeconds [
	^ nanoseconds / 1000000000
]

{ #category : 'converting' }
Duration >> asMinutes [
	^ self totalSeconds / 60
]

{ #category : 'converting' }
Duration >> asHours [
	^ self totalSeconds / 3600
]

{ #category : 'converting' }
Duration >> asDays [
	^ self totalSeconds / 86400
]

{ #category : 'converting' }
Duration >> asDuration [
	^ self
]

{ #category : 'converting' }
Duration >> asDelay [
	^ Delay forDuration: self
]

{ #category : 'converting' }
Duration >> wait [
	self asDelay wait
]

{ #category : 'printing' }
Duration >> printOn: aStream [
	self negative ifTrue: [ ^ aStream nextPut: $-; print: self negated ].
	aStream print: self days; nextPut: $:; print: (Time fromNanoseconds: nanoseconds)
]

{ #category : 'private' }
Duration >> setNanoseconds: anInteger [
	nanoseconds := anInteger
]
