| sum form results filter buffer codec |
sum := [:values | | total |
	total := 0.
	1 to: values size do: [:index | total := total * 31 + (values at: index) \\ 1000003].
	total].
results := OrderedCollection new.

form := Form extent: 90 @ 70 depth: 32.
1 to: form bits size do: [:index | form bits at: index put: index * index * 7919 \\ 16rFFFFFF + 16rFF000000].
#(hueShift: saturationShift: brightnessShift: whirl: pixelateCount: mosaicCount:) do: [:effect |
	filter := FilterPack new.
	filter perform: effect with: 30.
	results add: (sum value: (filter applyFiltersTo: form deepCopy) bits)].
results add: (sum value: (form rotateBy: 30 smoothing: 2) bits).
#(1 8 16) do: [:depth | results add: (sum value: (form asFormOfDepth: depth) bits)].

buffer := SoundBuffer newStereoSampleCount: 2000.
(SampledSound samples: FMSound sineTable samplingRate: 11025)
	reset;
	mixSampleCount: 2000 into: buffer startingAt: 1 leftVol: 20000 rightVol: 9000.
results add: (sum value: buffer).
codec := ADPCMCodec new.
buffer := codec encode: buffer bitsPerSample: 4.
results add: (sum value: buffer).
results add: (sum value: (codec decode: buffer bitsPerSample: 4)).
results asArray
