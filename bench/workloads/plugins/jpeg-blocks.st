"Takes blocks of a picture from frequencies to colours in JPEGReaderPlugin."!

BenchWorkload subclass: #JpegBlocksWorkload
	instanceVariableNames: 'block steps components'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!JpegBlocksWorkload methodsFor: 'running'!
setUp
	| trial |
	trial := CodecTrial new prepare.
	block := trial blockOf: [trial from: -9 to: 9].
	steps := trial blockOf: [trial from: 1 to: 20].
	components := #(0 2 2) collect: [:each | trial componentScaled: each]!

run
	| plugin pixels copy |
	plugin := Record new.
	pixels := Bitmap new: 256.
	100 timesRepeat: [
		6 timesRepeat: [plugin idctInt: (copy := block copy) with: steps].
		plugin colorConvertMCU: components with: pixels with: (Bitmap new: 3) with: 0].
	^ (Trial sample: pixels) + (copy last >> 4)!

expected
	^ 29434! !
