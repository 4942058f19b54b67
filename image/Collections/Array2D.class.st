"
A fixed grid of elements, addressed by row and column and enumerated row by row.
"
Class {
	#name : 'Array2D',
	#superclass : 'Collection',
	#instVars : [ 'rows', 'columns', 'elements' ],
	#category : 'Collections'
}

{ #category : 'instance creation' }
Array2D class >> new: size [
	^ self rows: size columns: size
]

{ #category : 'instance creation' }
Array2D class >> rows: rows columns: columns [
	^ self rows: rows columns: columns element: nil
]

{ #category : 'instance creation' }
Array2D class >> rows: rows columns: columns element: anObject [
	^ self rows: rows columns: columns tabulate: [ :row :column | anObject ]
]

{ #category : 'instance creation' }
Array2D class >> rows: rows columns: columns tabulate: aBlock [
	^ self rows: rows columns: columns contents: ((0 to: rows * columns - 1) collect: [ :index |
		aBlock value: index // columns + 1 value: index \\ columns + 1 ])
]

{ #category : 'instance creation' }
Array2D class >> rows: rows columns: columns contents: anArray [
	anArray size = (rows * columns) ifFalse: [ ^ anArray errorSizeMismatch ].
	^ self basicNew setRows: rows columns: columns elements: anArray
]

{ #category : 'accessing' }
Array2D >> rowCount [
	^ rows
]

{ #category : 'accessing' }
Array2D >> columnCount [
	^ columns
]

{ #category : 'accessing' }
Array2D >> numberOfRows [
	^ rows
]

{ #category : 'accessing' }
Array2D >> numberOfColumns [
	^ columns
]

{ #category : 'accessing' }
Array2D >> size [
	^ elements size
]

{ #category : 'accessing' }
Array2D >> at: row at: column [
	^ elements at: (self indexOfRow: row column: column)
]

{ #category : 'accessing' }
Array2D >> at: row at: column put: anObject [
	^ elements at: (self indexOfRow: row column: column) put: anObject
]

{ #category : 'accessing' }
Array2D >> atRow: row [
	^ (1 to: columns) collect: [ :column | self at: row at: column ]
]

{ #category : 'accessing' }
Array2D >> atColumn: column [
	^ (1 to: rows) collect: [ :row | self at: row at: column ]
]

{ #category : 'accessing' }
Array2D >> transposed [
	^ self class rows: columns columns: rows tabulate: [ :row :column | self at: column at: row ]
]

{ #category : 'comparing' }
Array2D >> = anObject [
	^ self class == anObject class and: [ columns = anObject columnCount and: [ elements = anObject asArray ] ]
]

{ #category : 'comparing' }
Array2D >> hash [
	^ elements hash
]

{ #category : 'enumerating' }
Array2D >> do: aBlock [
	elements do: aBlock
]

{ #category : 'enumerating' }
Array2D >> collect: aBlock [
	^ self class rows: rows columns: columns contents: (elements collect: aBlock)
]

{ #category : 'enumerating' }
Array2D >> select: aBlock [
	^ elements select: aBlock
]

{ #category : 'enumerating' }
Array2D >> indicesDo: aBlock [
	1 to: rows do: [ :row | 1 to: columns do: [ :column | aBlock value: row value: column ] ]
]

{ #category : 'copying' }
Array2D >> postCopy [
	elements := elements copy
]

{ #category : 'printing' }
Array2D >> printElementsOn: aStream [
	((1 to: rows) collect: [ :row | self atRow: row ]) printElementsOn: aStream
]

{ #category : 'printing' }
Array2D >> storeOn: aStream [
	aStream
		nextPutAll: ('({1} rows: {2} columns: {3} contents: {4})' format: { self class name. rows. columns. elements storeString })
]

{ #category : 'private' }
Array2D >> copyWithElements: aCollection [
	^ aCollection asArray
]

{ #category : 'private' }
Array2D >> setRows: rowCount columns: columnCount elements: anArray [
	rows := rowCount.
	columns := columnCount.
	elements := anArray
]

{ #category : 'private' }
Array2D >> indexOfRow: row column: column [
	(row between: 1 and: rows) ifFalse: [ ^ self errorSubscriptBounds: row ].
	(column between: 1 and: columns) ifFalse: [ ^ self errorSubscriptBounds: column ].
	^ row - 1 * columns + column
]
