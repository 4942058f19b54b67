"Encodes a second of sound and decodes it again in ADPCMCodecPlugin."!

BenchWorkload subclass: #AdpcmWorkload
	instanceVariableNames: 'codec'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!AdpcmWorkload methodsFor: 'running'!
setUp
	| trial |
	trial := SoundTrial new prepare.
	codec := trial codec at: 6 put: 0; at: 10 put: (ByteArray new: 15000); at: 11 put: (trial words: 11025); yourself!

run
	| decoder |
	decoder := codec copy at: 11 put: (Bitmap new: 11025); yourself.
	codec copy encodeMono: 22050.
	decoder decodeMono: 22050.
	^ Trial sample: (decoder at: 11)!

expected
	^ 22702! !
