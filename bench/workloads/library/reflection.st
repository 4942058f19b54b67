"Asks objects about their classes, performs selectors, and forwards messages that are not understood."!

BenchWorkload subclass: #ReflectionWorkload
	instanceVariableNames: 'subjects'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!ReflectionWorkload methodsFor: 'running'!
setUp
	subjects := {3. 2.5. 'text'. #symbol. 3 @ 4. OrderedCollection new. nil. 1 / 2}!

doesNotUnderstand: aMessage
	aMessage selector == #benchAdd:to: ifFalse: [^ super doesNotUnderstand: aMessage].
	^ aMessage arguments first perform: #+ withArguments: aMessage arguments allButFirst!

run
	| total point |
	total := 0.
	point := 0 @ 0.
	1 to: 600 do: [:round |
		subjects do: [:each |
			(each respondsTo: #negated) & (each isKindOf: Number) ifTrue: [total := total + 1].
			(each class inheritsFrom: Collection) ifTrue: [total := total + (each perform: #size)].
			point instVarAt: 1 put: (point instVarAt: 1) + 1.
			total := self benchAdd: 1 to: total]].
	^ total + point x!

expected
	^ 600 * (3 + 10 + 8 + 8)! !
