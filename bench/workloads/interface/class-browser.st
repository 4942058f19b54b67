"Opens a class browser on a method, draws it, and closes it."!

BenchWorkload subclass: #ClassBrowserWorkload
	instanceVariableNames: ''
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!ClassBrowserWorkload methodsFor: 'running'!
run
	| world window selector |
	world := ProjectX ui.
	BrowserWindow fullOnClass: OrderedCollection selector: #addFirst:.
	window := world firstSubmorph.
	world displayWorldSafely.
	selector := window model selectedMessageName.
	window delete.
	^ selector!

expected
	^ #addFirst:! !
