"Turns a picture with WarpBlt, plainly and with smoothing."!

BenchWorkload subclass: #WarpingWorkload
	instanceVariableNames: 'warp'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!WarpingWorkload methodsFor: 'running'!
setUp
	| trial copy |
	trial := Trial new prepare.
	copy := Record from: (trial formWidth: 256 height: 256 depth: 32) to: (trial formWidth: 200 height: 200 depth: 32) rule: 3.
	#(0 0 200 200 0 0 0 0 200 200) withIndexDo: [:each :index | copy at: index + 4 put: each].
	warp := Record of: copy, (#(40 0 0 0 210 0 210 250 0 250 40 0) collect: [:each | each * 16384])!

run
	warp warpBits: 1 with: nil; warpBits: 2 with: nil.
	^ Trial sample: warp first bits!

expected
	^ 35482! !
