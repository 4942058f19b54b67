"Draws the whole world, with a class browser open beside the windows that Cuis starts with."!

BenchWorkload subclass: #WorldRedrawWorkload
	instanceVariableNames: ''
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!WorldRedrawWorkload methodsFor: 'running'!
setUp
	BrowserWindow fullOnClass: OrderedCollection selector: #addFirst:!

run
	"Answers whether a spot that it has spoilt is drawn again."
	Display fill: (0 @ 0 extent: 1 @ 1) fillColor: Color red.
	ProjectX ui redrawNeeded; displayWorldSafely.
	^ (Display colorAt: 0 @ 0) ~= Color red!

expected
	^ true! !
