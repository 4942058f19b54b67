"Fills, blends and copies rectangles of an off-screen Form with BitBlt."!

BenchWorkload subclass: #DrawingWorkload
	instanceVariableNames: 'formClass sprite'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!DrawingWorkload methodsFor: 'running'!
isAvailable
	^ Smalltalk includesKey: #Form!

setUp
	formClass := Smalltalk at: #Form.
	sprite := formClass extent: 32 @ 32 depth: 32.
	1 to: sprite bits size do: [:index | sprite bits at: index put: 16r80000000 + (index * 16381)]!

run
	| canvas color |
	canvas := formClass extent: 320 @ 240 depth: 32.
	color := (Smalltalk at: #Color) blue.
	(self numbers: 300) do: [:each | | place |
		place := each \\ 300 @ (each // 300).
		canvas fill: (place extent: 40 @ 10) fillColor: color.
		canvas copy: (place + 5 extent: sprite extent) from: 0 @ 0 in: sprite rule: formClass blend.
		canvas copy: (place y @ place x extent: 16 @ 16) from: place in: canvas rule: formClass over].
	^ (1 to: canvas bits size by: 97) inject: 0 into: [:sum :index | sum + ((canvas bits at: index) \\ 65521)]!

expected
	^ 20870809! !
