Extension { #name : 'Number' }

{ #category : '*Geometry' }
Number >> @ y [
	<primitive: 18>
	^ Point x: self y: y
]

{ #category : '*Geometry' }
Number >> asPoint [
	^ self @ self
]
