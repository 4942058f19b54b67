"
I check that the library has every message of the ANSI standard's protocols. What the messages do is tested with their classes.
"
Class {
	#name : 'AnsiProtocolTest',
	#superclass : 'TestCase',
	#category : 'Ansi-Tests'
}

{ #category : 'asserting' }
AnsiProtocolTest >> assertAll: objects understand: selectors [
	| missing |
	missing := OrderedCollection new.
	objects do: [ :object |
		selectors do: [ :each | (object respondsTo: each) ifFalse: [ missing add: object class name , '>>' , each ] ] ].
	self assert: missing asArray equals: #()
]

{ #category : 'tests' }
AnsiProtocolTest >> testFundamentals [
	self assertAll: { Object new. nil } understand: #( = == ~= ~~ class copy doesNotUnderstand: error: hash identityHash
		isKindOf: isMemberOf: isNil notNil perform: perform:with: perform:with:with: perform:with:with:with:
		perform:withArguments: printOn: printString respondsTo: yourself ).
	self assertAll: #( true false ) understand: #( & | and: or: eqv: xor: not ifTrue: ifFalse: ifTrue:ifFalse: ifFalse:ifTrue: ).
	self assertAll: #( $a ) understand: #( asLowercase asString asUppercase codePoint isAlphaNumeric isDigit isLetter
		isLowercase isUppercase ).
	self assertAll: { Character } understand: #( codePoint: cr lf space tab ).
	self assertAll: { Message new } understand: #( arguments selector ).
	self assertAll: { Object } understand: #( new allSubclasses allSuperclasses name subclasses superclass )
]

{ #category : 'tests' }
AnsiProtocolTest >> testValuables [
	self assertAll: { [ ] } understand: #( argumentCount value value: value:value: valueWithArguments: ensure: ifCurtailed:
		on:do: whileFalse whileFalse: whileTrue whileTrue: )
]

{ #category : 'tests' }
AnsiProtocolTest >> testExceptions [
	| classes |
	classes := { Exception. Error. Notification. Warning. ZeroDivide. MessageNotUnderstood }.
	self assertAll: classes understand: #( new signal signal: , handles: ).
	self assertAll: (classes collect: #new) understand: #( defaultAction description isResumable messageText messageText:
		tag signal signal: isNested outer pass resignalAs: resume resume: retry retryUsing: return return: ).
	self assertAll: { Error , Warning } understand: #( , handles: ).
	self assertAll: { ZeroDivide } understand: #( dividend: ).
	self assertAll: { ZeroDivide new } understand: #( dividend ).
	self assertAll: { MessageNotUnderstood new } understand: #( message receiver )
]

{ #category : 'tests' }
AnsiProtocolTest >> testNumbers [
	self assertAll: #( 1 1e30 1e-1 1.5 1s2 ) understand: #( < <= > >= between:and: max: min: * + - / // \\ abs asFloat
		asFloatD asFloatE asFloatQ asFraction asInteger asScaledDecimal: ceiling floor fractionPart integerPart negated
		negative positive quo: raisedTo: raisedToInteger: reciprocal rem: roundTo: rounded sign sqrt squared
		strictlyPositive to: to:by: to:by:do: to:do: truncateTo: truncated ).
	self assertAll: #( 1 1e30 1e-1 ) understand: #( numerator denominator ).
	self assertAll: #( 1 1e30 ) understand: #( allMask: anyMask: noMask: bitAnd: bitAt: bitAt:put: bitOr: bitShift: bitXor:
		even odd factorial gcd: lcm: highBit printOn:base:showRadix: printStringRadix: ).
	self assertAll: #( 1s2 ) understand: #( scale ).
	self assertAll: #( 1.5 ) understand: #( arcCos arcSin arcTan cos sin tan degreesToRadians radiansToDegrees exp floorLog:
		ln log: ).
	self assertAll: { Float } understand: #( denormalized e emax emin epsilon fmax fmin fminDenormalized fminNormalized pi
		precision radix ).
	self assertAll: { Fraction } understand: #( numerator:denominator: )
]

{ #category : 'tests' }
AnsiProtocolTest >> testCollections [
	| extensible |
	extensible := { Bag new. Set new. OrderedCollection new. SortedCollection new }.
	self assertAll: extensible , { Dictionary new. #(). #[]. ''. #a. 1 to: 2 } understand: #( allSatisfy: anySatisfy: asArray
		asBag asByteArray asOrderedCollection asSet asSortedCollection asSortedCollection: collect: detect: detect:ifNone: do:
		do:separatedBy: includes: inject:into: isEmpty notEmpty occurrencesOf: rehash reject: select: size ).
	self assertAll: extensible understand: #( add: addAll: remove: remove:ifAbsent: removeAll: ).
	self assertAll: { Bag new } understand: #( add:withOccurrences: ).
	self assertAll: { Dictionary new. IdentityDictionary new } understand: #( addAll: at: at:ifAbsent: at:ifAbsentPut: at:put:
		includesKey: keyAtValue: keyAtValue:ifAbsent: keys keysAndValuesDo: keysDo: removeAllKeys: removeAllKeys:ifAbsent:
		removeKey: removeKey:ifAbsent: values )
]

{ #category : 'tests' }
AnsiProtocolTest >> testSequences [
	| writable |
	writable := { #(). #[]. ''. OrderedCollection new }.
	self assertAll: writable , { #a. 1 to: 2. SortedCollection new } understand: #( , after: at: at:ifAbsent: before:
		copyFrom:to: copyReplaceAll:with: copyReplaceFrom:to:with: copyReplaceFrom:to:withObject: copyReplacing:withObject:
		copyWith: copyWithout: findFirst: findLast: first last from:to:do: from:to:keysAndValuesDo: indexOf: indexOf:ifAbsent:
		indexOfSubCollection:startingAt: indexOfSubCollection:startingAt:ifAbsent: keysAndValuesDo: reverse reverseDo: with:do: ).
	self assertAll: writable understand: #( at:put: atAll:put: atAllPut: replaceFrom:to:with: replaceFrom:to:with:startingAt:
		replaceFrom:to:withObject: ).
	self assertAll: { OrderedCollection new. SortedCollection new } understand: #( removeAtIndex: removeFirst removeLast ).
	self assertAll: { OrderedCollection new } understand: #( add:after: add:afterIndex: add:before: add:beforeIndex:
		addAll:after: addAll:afterIndex: addAll:before: addAll:beforeIndex: addAllFirst: addAllLast: addFirst: addLast: ).
	self assertAll: { SortedCollection new } understand: #( sortBlock sortBlock: ).
	self assertAll: #( '' a ) understand: #( < <= > >= asLowercase asString asSymbol asUppercase sameAs: subStrings: )
]

{ #category : 'tests' }
AnsiProtocolTest >> testCollectionFactories [
	self
		assertAll: { Array. Bag. ByteArray. OrderedCollection. Set. SortedCollection. String }
		understand: #( new new: with: with:with: with:with:with: with:with:with:with: withAll: ).
	self assertAll: { Dictionary. IdentityDictionary } understand: #( new new: withAll: ).
	self assertAll: { Interval } understand: #( from:to: from:to:by: ).
	self assertAll: { SortedCollection } understand: #( sortBlock: )
]

{ #category : 'tests' }
AnsiProtocolTest >> testDatesAndDurations [
	self assertAll: { DateAndTime } understand: #( clockPrecision now year:day:hour:minute:second:
		year:day:hour:minute:second:offset: year:month:day:hour:minute:second: year:month:day:hour:minute:second:offset: ).
	self assertAll: { DateAndTime now } understand: #( + - < > asLocal asUTC dayOfMonth dayOfWeek dayOfWeekAbbreviation
		dayOfWeekName dayOfYear hour hour12 hour24 isLeapYear meridianAbbreviation minute month monthAbbreviation monthName
		offset offset: second timeZoneAbbreviation timeZoneName year ).
	self assertAll: { Duration } understand: #( days:hours:minutes:seconds: seconds: zero ).
	self assertAll: { Duration zero } understand: #( * + - / < > abs asSeconds days hours minutes seconds negated negative positive )
]

{ #category : 'tests' }
AnsiProtocolTest >> testStreams [
	| readers writers |
	readers := { ReadStream on: ''. ReadWriteStream with: String new. FileStream basicNew }.
	writers := { WriteStream with: String new. ReadWriteStream with: String new. FileStream basicNew }.
	self assertAll: readers , writers understand: #( close contents isEmpty position position: reset setToEnd ).
	self assertAll: readers understand: #( atEnd do: next next: nextLine nextMatchFor: peek peekFor: skip: skipTo: upTo: ).
	self assertAll: (writers copyWith: Transcript) understand: #( cr flush nextPut: nextPutAll: space tab ).
	self assertAll: { FileStream basicNew } understand: #( externalType isBinary isText ).
	self assertAll: { FileStream } understand: #( read: read:type: write: write:mode: write:mode:check:type: )
]
