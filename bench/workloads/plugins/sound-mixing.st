"Mixes a second of an FM voice and of a sample in SoundGenerationPlugin."!

BenchWorkload subclass: #SoundMixingWorkload
	instanceVariableNames: 'voice sample'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!SoundMixingWorkload methodsFor: 'running'!
setUp
	| trial common |
	trial := Trial new prepare.
	common := #(nil nil nil 20000 0 20000 nil 22050).
	voice := Record of: common, {trial words: 2000. 4000 * 32768. 0. 2000000. nil. nil. 40. 0. 1000000}.
	sample := Record of: common, {trial words: 20000. nil. 40000. 0. 1. 70000}!

run
	| buffer |
	buffer := Bitmap new: 22050.
	voice copy mixFMSound: 22050 with: buffer with: 1 with: 9000 with: 9000.
	sample copy mixSampledSound: 22050 with: buffer with: 1 with: 9000 with: 9000.
	^ Trial sample: buffer!

expected
	^ 28751! !
