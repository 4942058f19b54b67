"
SoundGenerationPlugin, ADPCMCodecPlugin and FFTPlugin.
"
Class {
	#name : #SoundTrial,
	#superclass : #Trial,
	#category : #Trials
}

SoundTrial >> caseCount [
	^ 50
]

SoundTrial >> mix: name fields: ownFields [
	| sound buffer |
	sound := Record of: { nil. nil. nil. self below: 32769. self any: #(0 0 90 -90). self below: 32769. nil. self below: 900 } , ownFields.
	buffer := self words: 700.
	3 timesRepeat: [
		self call: name on: sound with: { self below: (self any: #(150 650)). buffer. self from: 1 to: 50. self any: #(0 32768 9000 40000). self any: { 0. self below: 32769 } } ].
	self note: buffer.
	^ sound
]

SoundTrial >> tryFm [
	self note: (self mix: #mixFMSound fields: {
		self words: 50. 100 * 32768. self below: 3000000. self below: 200000. nil. nil.
		self any: #(0 3 40). self below: 3000000. self below: 200000 })
]

SoundTrial >> tryPlucked [
	self note: (self mix: #mixPluckedSound fields: { self words: 20. self from: 32768 to: 900000. self from: 9000 to: 70000. 41 * 32768 })
]

SoundTrial >> trySampled [
	self note: (self mix: #mixSampledSound fields: { self words: 100. nil. 200. self below: 65536. self from: 1 to: 20. self below: 140000 })
]

SoundTrial >> tryLooped [
	| left |
	left := self words: 100.
	self note: (self mix: #mixLoopedSampledSound fields: {
		self below: 600. nil. left. (self oneIn: 2) ifTrue: [ left ] ifFalse: [ self words: 100 ]. nil. nil. nil. nil.
		200. self any: #(150 200). (self from: 20 to: 100) * 512 + 77. 512. self from: 100 to: 2000 })
]

SoundTrial >> tryReverb [
	| reverb buffer |
	reverb := Record of: (Array new: 7) , {
		self wordsOf: #(7 19 40). self wordsOf: { 9000. self below: 20000. 4000 }. 3. 40. self from: 1 to: 40. self words: 20. self words: 20 }.
	buffer := self words: 120.
	self call: #applyReverb on: reverb with: { buffer. self from: 1 to: 20. self below: 100 }.
	self note: buffer; note: reverb
]

SoundTrial >> codec [
	| bits |
	bits := self from: 2 to: 5.
	^ Record of: {
		self from: -9000 to: 9000. self below: 89. 1 bitShift: bits - 1. (1 bitShift: bits - 1) - 1. 1 bitShift: bits - 2.
		self any: #(0 15 63). 0. 0. 0. self bytes: 400. self words: 100. self words: 100. 0. bits.
		self shortsOf: ((0 to: 88) collect: [ :each | each * each * each // 21 + 7 ]).
		self shortsOf: #(-1 2 -1 -1 2 4 6 8 -1 1 2 4 6 8 10 16) }
]

SoundTrial >> code: name with: codec [
	"An odd count could end on a frame's header, whose index the native encoder lets overflow."
	2 timesRepeat: [ self call: name on: codec with: { 2 * (self below: 50) } ].
	self note: codec
]

SoundTrial >> tryDecodeMono [
	self code: #decodeMono with: self codec
]

SoundTrial >> tryEncodeMono [
	self code: #encodeMono with: self codec
]

SoundTrial >> tryDecodeStereo [
	self code: #decodeStereo with: (self codec at: 1 put: (self words: 1); at: 2 put: (self shortsOf: #(5 60)); yourself)
]

SoundTrial >> tryFft [
	| levels size fft |
	levels := self from: 2 to: 8.
	size := 1 bitShift: levels.
	fft := Record of: {
		levels. size. self singles: size // 4 + 1. self wordsOf: ((1 to: size) collect: [ :each | self from: 1 to: size ]).
		self singles: size. self singles: size }.
	self call: #fftTransformData on: fft with: { self oneIn: 2 }; call: #fftPermuteData on: fft with: #(); call: #fftScaleData on: fft with: #().
	self note: fft
]
