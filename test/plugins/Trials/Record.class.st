"
Stands in for a BitBlt, a sound or any other receiver of a plugin's primitives, which know fields only by position.
"
Class {
	#name : #Record,
	#superclass : #Array,
	#type : #variable,
	#classVars : [ 'Saboteur' ],
	#category : #Trials
}

Record class >> of: fields [
	^ (self new: fields size) replaceFrom: 1 to: fields size with: fields startingAt: 1
]

Record >> call: name with: arguments [
	^ Record call: name on: self with: arguments
]

Record class >> call: name on: receiver with: arguments [
	"Each primitive's method is named after it, with a keyword with: for every argument but the first."
	| selector |
	selector := arguments isEmpty ifTrue: [ name ] ifFalse: [ name , ':' ].
	arguments size - 1 timesRepeat: [ selector := selector , 'with:' ].
	Saboteur ifNil: [ ^ receiver perform: selector asSymbol withArguments: arguments ].
	^ Saboteur value: receiver value: selector asSymbol value: arguments copy
]

Record class >> saboteur: aBlock [
	Saboteur := aBlock
]

Record >> scanCharacters: a with: b with: c with: d with: e with: f [
	<primitive: 103>
	^ #failed
]

Record >> copyBits [
	<primitive: 'primitiveCopyBits' module: 'BitBltPlugin'>
	^ #failed
]

Record >> copyBits: a [
	<primitive: 'primitiveCopyBits' module: 'BitBltPlugin'>
	^ #failed
]

Record >> copyBits: a with: b with: c with: d [
	<primitive: 'primitiveCopyBits' module: 'BitBltPlugin'>
	^ #failed
]

Record >> warpBits: a with: b [
	<primitive: 'primitiveWarpBits' module: 'BitBltPlugin'>
	^ #failed
]

Record >> drawLoop: a with: b [
	<primitive: 'primitiveDrawLoop' module: 'BitBltPlugin'>
	^ #failed
]

Record >> displayString: a with: b with: c with: d with: e with: f [
	<primitive: 'primitiveDisplayString' module: 'BitBltPlugin'>
	^ #failed
]

Record >> pixelValueAt: a with: b [
	<primitive: 'primitivePixelValueAt' module: 'BitBltPlugin'>
	^ #failed
]

Record >> pixelValueAtPut: a with: b with: c [
	<primitive: 'primitivePixelValueAtPut' module: 'BitBltPlugin'>
	^ #failed
]

Record >> compareColors: a with: b with: c [
	<primitive: 'primitiveCompareColors' module: 'BitBltPlugin'>
	^ #failed
]

Record >> initializeBuffer: a [
	<primitive: 'primitiveInitializeBuffer' module: 'B2DPlugin'>
	^ #failed
]

Record >> copyBuffer: a with: b [
	<primitive: 'primitiveCopyBuffer' module: 'B2DPlugin'>
	^ #failed
]

Record >> renderScanline: a with: b [
	<primitive: 'primitiveRenderScanline' module: 'B2DPlugin'>
	^ #failed
]

Record >> finishedProcessing [
	<primitive: 'primitiveFinishedProcessing' module: 'B2DPlugin'>
	^ #failed
]

Record >> getFailureReason [
	<primitive: 'primitiveGetFailureReason' module: 'B2DPlugin'>
	^ #failed
]

Record >> needsFlush [
	<primitive: 'primitiveNeedsFlush' module: 'B2DPlugin'>
	^ #failed
]

Record >> setAALevel: a [
	<primitive: 'primitiveSetAALevel' module: 'B2DPlugin'>
	^ #failed
]

Record >> getAALevel [
	<primitive: 'primitiveGetAALevel' module: 'B2DPlugin'>
	^ #failed
]

Record >> setDepth: a [
	<primitive: 'primitiveSetDepth' module: 'B2DPlugin'>
	^ #failed
]

Record >> getDepth [
	<primitive: 'primitiveGetDepth' module: 'B2DPlugin'>
	^ #failed
]

Record >> setOffset: a [
	<primitive: 'primitiveSetOffset' module: 'B2DPlugin'>
	^ #failed
]

Record >> getOffset [
	<primitive: 'primitiveGetOffset' module: 'B2DPlugin'>
	^ #failed
]

Record >> setClipRect: a [
	<primitive: 'primitiveSetClipRect' module: 'B2DPlugin'>
	^ #failed
]

Record >> getClipRect: a [
	<primitive: 'primitiveGetClipRect' module: 'B2DPlugin'>
	^ #failed
]

Record >> setEdgeTransform: a [
	<primitive: 'primitiveSetEdgeTransform' module: 'B2DPlugin'>
	^ #failed
]

Record >> setColorTransform: a [
	<primitive: 'primitiveSetColorTransform' module: 'B2DPlugin'>
	^ #failed
]

Record >> addLine: a with: b with: c with: d [
	<primitive: 'primitiveAddLine' module: 'B2DPlugin'>
	^ #failed
]

Record >> addBezier: a with: b with: c with: d with: e [
	<primitive: 'primitiveAddBezier' module: 'B2DPlugin'>
	^ #failed
]

Record >> addRect: a with: b with: c with: d with: e [
	<primitive: 'primitiveAddRect' module: 'B2DPlugin'>
	^ #failed
]

Record >> addOval: a with: b with: c with: d with: e [
	<primitive: 'primitiveAddOval' module: 'B2DPlugin'>
	^ #failed
]

Record >> addPolygon: a with: b with: c with: d with: e [
	<primitive: 'primitiveAddPolygon' module: 'B2DPlugin'>
	^ #failed
]

Record >> addBezierShape: a with: b with: c with: d with: e [
	<primitive: 'primitiveAddBezierShape' module: 'B2DPlugin'>
	^ #failed
]

Record >> addCompressedShape: a with: b with: c with: d with: e with: f with: g [
	<primitive: 'primitiveAddCompressedShape' module: 'B2DPlugin'>
	^ #failed
]

Record >> addGradientFill: a with: b with: c with: d with: e [
	<primitive: 'primitiveAddGradientFill' module: 'B2DPlugin'>
	^ #failed
]

Record >> addBitmapFill: a with: b with: c with: d with: e with: f with: g [
	<primitive: 'primitiveAddBitmapFill' module: 'B2DPlugin'>
	^ #failed
]

Record >> hueShift: a with: b with: c [
	<primitive: 'primitiveHueShift' module: 'ScratchPlugin'>
	^ #failed
]

Record >> brightnessShift: a with: b with: c [
	<primitive: 'primitiveBrightnessShift' module: 'ScratchPlugin'>
	^ #failed
]

Record >> saturationShift: a with: b with: c [
	<primitive: 'primitiveSaturationShift' module: 'ScratchPlugin'>
	^ #failed
]

Record >> interpolate: a with: b with: c with: d [
	<primitive: 'primitiveInterpolate' module: 'ScratchPlugin'>
	^ #failed
]

Record >> fisheye: a with: b with: c with: d [
	<primitive: 'primitiveFisheye' module: 'ScratchPlugin'>
	^ #failed
]

Record >> whirl: a with: b with: c with: d [
	<primitive: 'primitiveWhirl' module: 'ScratchPlugin'>
	^ #failed
]

Record >> blur: a with: b with: c [
	<primitive: 'primitiveBlur' module: 'ScratchPlugin'>
	^ #failed
]

Record >> waterRipples1: a with: b with: c with: d with: e with: f [
	<primitive: 'primitiveWaterRipples1' module: 'ScratchPlugin'>
	^ #failed
]

Record >> scale: a with: b with: c with: d with: e with: f [
	<primitive: 'primitiveScale' module: 'ScratchPlugin'>
	^ #failed
]

Record >> doubleSize: a with: b with: c with: d with: e with: f with: g with: h [
	<primitive: 'primitiveDoubleSize' module: 'ScratchPlugin'>
	^ #failed
]

Record >> halfSizeAverage: a with: b with: c with: d with: e with: f with: g with: h with: i with: j with: k with: l [
	<primitive: 'primitiveHalfSizeAverage' module: 'ScratchPlugin'>
	^ #failed
]

Record >> halfSizeDiagonal: a with: b with: c with: d with: e with: f with: g with: h with: i with: j with: k with: l [
	<primitive: 'primitiveHalfSizeDiagonal' module: 'ScratchPlugin'>
	^ #failed
]

Record >> condenseSound: a with: b with: c [
	<primitive: 'primitiveCondenseSound' module: 'ScratchPlugin'>
	^ #failed
]

Record >> extractChannel: a with: b with: c [
	<primitive: 'primitiveExtractChannel' module: 'ScratchPlugin'>
	^ #failed
]

Record >> mixFMSound: a with: b with: c with: d with: e [
	<primitive: 'primitiveMixFMSound' module: 'SoundGenerationPlugin'>
	^ #failed
]

Record >> mixPluckedSound: a with: b with: c with: d with: e [
	<primitive: 'primitiveMixPluckedSound' module: 'SoundGenerationPlugin'>
	^ #failed
]

Record >> mixSampledSound: a with: b with: c with: d with: e [
	<primitive: 'primitiveMixSampledSound' module: 'SoundGenerationPlugin'>
	^ #failed
]

Record >> mixLoopedSampledSound: a with: b with: c with: d with: e [
	<primitive: 'primitiveMixLoopedSampledSound' module: 'SoundGenerationPlugin'>
	^ #failed
]

Record >> applyReverb: a with: b with: c [
	<primitive: 'primitiveApplyReverb' module: 'SoundGenerationPlugin'>
	^ #failed
]

Record >> decodeMono: a [
	<primitive: 'primitiveDecodeMono' module: 'ADPCMCodecPlugin'>
	^ #failed
]

Record >> decodeStereo: a [
	<primitive: 'primitiveDecodeStereo' module: 'ADPCMCodecPlugin'>
	^ #failed
]

Record >> encodeMono: a [
	<primitive: 'primitiveEncodeMono' module: 'ADPCMCodecPlugin'>
	^ #failed
]

Record >> fftTransformData: a [
	<primitive: 'primitiveFFTTransformData' module: 'FFTPlugin'>
	^ #failed
]

Record >> fftPermuteData [
	<primitive: 'primitiveFFTPermuteData' module: 'FFTPlugin'>
	^ #failed
]

Record >> fftScaleData [
	<primitive: 'primitiveFFTScaleData' module: 'FFTPlugin'>
	^ #failed
]

Record >> read24BmpLine: a with: b with: c with: d [
	<primitive: 'primitiveRead24BmpLine' module: 'BMPReadWriterPlugin'>
	^ #failed
]

Record >> write24BmpLine: a with: b with: c with: d [
	<primitive: 'primitiveWrite24BmpLine' module: 'BMPReadWriterPlugin'>
	^ #failed
]

Record >> decodeMCU: a with: b with: c with: d with: e [
	<primitive: 'primitiveDecodeMCU' module: 'JPEGReaderPlugin'>
	^ #failed
]

Record >> idctInt: a with: b [
	<primitive: 'primitiveIdctInt' module: 'JPEGReaderPlugin'>
	^ #failed
]

Record >> colorConvertMCU: a with: b with: c with: d [
	<primitive: 'primitiveColorConvertMCU' module: 'JPEGReaderPlugin'>
	^ #failed
]

Record >> colorConvertGrayscaleMCU: a with: b with: c with: d [
	<primitive: 'primitiveColorConvertGrayscaleMCU' module: 'JPEGReaderPlugin'>
	^ #failed
]

Record >> compareString: a with: b with: c [
	<primitive: 'primitiveCompareString' module: 'MiscPrimitivePlugin'>
	^ #failed
]

Record >> stringHash: a with: b [
	<primitive: 'primitiveStringHash' module: 'MiscPrimitivePlugin'>
	^ #failed
]

Record >> indexOfAsciiInString: a with: b with: c [
	<primitive: 'primitiveIndexOfAsciiInString' module: 'MiscPrimitivePlugin'>
	^ #failed
]

Record >> findFirstInString: a with: b with: c [
	<primitive: 'primitiveFindFirstInString' module: 'MiscPrimitivePlugin'>
	^ #failed
]

Record >> findSubstring: a with: b with: c with: d [
	<primitive: 'primitiveFindSubstring' module: 'MiscPrimitivePlugin'>
	^ #failed
]

Record >> translateStringWithTable: a with: b with: c with: d [
	<primitive: 'primitiveTranslateStringWithTable' module: 'MiscPrimitivePlugin'>
	^ #failed
]

Record >> compressToByteArray: a with: b [
	<primitive: 'primitiveCompressToByteArray' module: 'MiscPrimitivePlugin'>
	^ #failed
]

Record >> decompressFromByteArray: a with: b with: c [
	<primitive: 'primitiveDecompressFromByteArray' module: 'MiscPrimitivePlugin'>
	^ #failed
]

Record >> convert8BitSigned: a with: b [
	<primitive: 'primitiveConvert8BitSigned' module: 'MiscPrimitivePlugin'>
	^ #failed
]

Record >> updateGZipCrc32: a with: b with: c with: d [
	<primitive: 'primitiveUpdateGZipCrc32' module: 'ZipPlugin'>
	^ #failed
]

Record >> updateAdler32: a with: b with: c with: d [
	<primitive: 'primitiveUpdateAdler32' module: 'ZipPlugin'>
	^ #failed
]

Record class >> from: source to: destination rule: rule [
	"A BitBlt over the whole destination."
	^ (self new: 15) at: 1 put: destination; at: 2 put: source; at: 4 put: rule; yourself
]
