Object subclass: #Crossings
	instanceVariableNames: ''
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!Crossings methodsFor: 'sent by JavaScript'!
add: first to: second
	^ first + second!

add: first orOne: second
	^ second == nil ifTrue: [first + 1] ifFalse: [first + second]!

doesNotUnderstand: aMessage
	^ (aMessage arguments at: 1) + 1! !

!Crossings class methodsFor: 'calling JavaScript'!
call: count on: target
	| sum |
	sum := 0.
	1 to: count do: [:each | sum := target add: sum with: 1].
	^ sum!

get: count on: target
	| sum |
	sum := 0.
	target field: 1.
	1 to: count do: [:each | sum := sum + target field].
	^ sum!

put: count on: target
	1 to: count do: [:each | target field: each].
	^ target field!

target
	^ JS eval: '({ field: 1, add: (a, b) => a + b })'!

microsecondsUsed
	| usage |
	usage := JS process cpuUsage.
	^ usage user + usage system!

reportWhenResumed
	| count start |
	[(JS at: #process) == nil] whileTrue: [(Delay forMilliseconds: 50) wait].
	count := 500000.
	#(call:on: get:on: put:on:) do: [:selector |
		self perform: selector with: count with: self target.
		start := self microsecondsUsed.
		(self perform: selector with: count with: self target) = count ifFalse: [Smalltalk quitPrimitive].
		JS console log: 'nanoseconds ' , (self microsecondsUsed - start * 1000.0 / count) printString].
	Smalltalk quitPrimitive! !
