"Signals exceptions that are returned from, resumed and passed on, through ensure blocks."!

BenchWorkload subclass: #ExceptionsWorkload
	instanceVariableNames: 'cleanups'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!ExceptionsWorkload methodsFor: 'running'!
descend: depth then: aBlock
	depth = 0 ifTrue: [^ aBlock value].
	^ [self descend: depth - 1 then: aBlock] ensure: [cleanups := cleanups + 1]!

run
	| total |
	total := cleanups := 0.
	1 to: 400 do: [:each |
		total := total + ([self descend: 3 then: [Error new signal: 'lost']] on: Error do: [:error | error return: 1]).
		total := total + ([Notification new signal + each] on: Notification do: [:note | note resume: 2]).
		total := total + ([[each / 0] on: ZeroDivide do: [:error | error pass]] on: Error do: [:error | 3]).
		total := total + ([self descend: 3 then: [4]] on: Error do: [:error | 0])].
	^ {total. cleanups}!

expected
	^ {400 * (1 + 2 + 3 + 4) + (400 * 401 / 2). 400 * 6}! !
