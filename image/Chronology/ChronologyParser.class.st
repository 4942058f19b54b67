"
Reads dates and times in ISO 8601's extended form, and durations as they print.
"
Class {
	#name : 'ChronologyParser',
	#superclass : 'Object',
	#instVars : [ 'stream' ],
	#category : 'Chronology'
}

{ #category : 'parsing' }
ChronologyParser class >> parse: aString with: selector [
	| parser result |
	parser := self new setStream: aString trimBoth readStream.
	result := parser perform: selector.
	parser expectEnd.
	^ result
]

{ #category : 'parsing' }
ChronologyParser >> nextDate [
	^ Date year: self nextSign * self nextField month: (self fieldAfter: $-) day: (self fieldAfter: $-)
]

{ #category : 'parsing' }
ChronologyParser >> nextTime [
	| hour minute second |
	hour := self nextField.
	minute := self fieldAfter: $:.
	second := (stream peekFor: $:) ifTrue: [ self nextField + self nextDecimals ] ifFalse: [ 0 ].
	^ Time hour: hour minute: minute second: second
]

{ #category : 'parsing' }
ChronologyParser >> nextDateAndTime [
	| date time |
	date := self nextDate.
	time := ((stream peekFor: $T) or: [ stream peekFor: Character space ])
		ifTrue: [ self nextTime ]
		ifFalse: [ Time midnight ].
	^ DateAndTime date: date time: time offset: self nextOffset
]

{ #category : 'parsing' }
ChronologyParser >> nextDuration [
	| sign days |
	sign := self nextSign.
	days := self nextField days.
	self expect: $:.
	^ days + self nextTime asDuration * sign
]

{ #category : 'parsing' }
ChronologyParser >> expectEnd [
	stream atEnd ifFalse: [ self fail ]
]

{ #category : 'private' }
ChronologyParser >> setStream: aStream [
	stream := aStream
]

{ #category : 'private' }
ChronologyParser >> fail [
	^ ChronologyError new signal: 'Cannot read a date or time from ' , stream contents printString
]

{ #category : 'private' }
ChronologyParser >> expect: aCharacter [
	(stream peekFor: aCharacter) ifFalse: [ self fail ]
]

{ #category : 'private' }
ChronologyParser >> nextSign [
	^ (stream peekFor: $-) ifTrue: [ -1 ] ifFalse: [ stream peekFor: $+. 1 ]
]

{ #category : 'private' }
ChronologyParser >> nextDigits [
	^ (stream nextWhile: [ :each | each between: $0 and: $9 ]) ifEmpty: [ self fail ]
]

{ #category : 'private' }
ChronologyParser >> nextField [
	^ self nextDigits asInteger
]

{ #category : 'private' }
ChronologyParser >> fieldAfter: aCharacter [
	^ self expect: aCharacter; nextField
]

{ #category : 'private' }
ChronologyParser >> nextDecimals [
	| digits |
	(stream peekFor: $.) ifFalse: [ ^ 0 ].
	digits := self nextDigits truncateTo: 9.
	^ digits asInteger / (10 raisedTo: digits size)
]

{ #category : 'private' }
ChronologyParser >> nextOffset [
	| sign digits |
	stream atEnd ifTrue: [ ^ DateAndTime localOffset ].
	(stream peekFor: $Z) ifTrue: [ ^ Duration zero ].
	('+-' includes: stream peek) ifFalse: [ self fail ].
	sign := self nextSign.
	digits := self nextDigits.
	(stream peekFor: $:) ifTrue: [ digits := digits , self nextDigits ].
	digits size = 2 ifTrue: [ digits := digits , '00' ].
	digits size = 4 ifFalse: [ self fail ].
	^ (Time hour: (digits first: 2) asInteger minute: (digits last: 2) asInteger) asDuration * sign
]
