"
The process that sends mourn to each object that the garbage collector has queued.
"
Class {
	#name : #Finalizer,
	#superclass : #Object,
	#category : #System
}

{ #category : #running }
Finalizer class >> start [
	| queued |
	queued := Semaphore new.
	Smalltalk specialObjectsArray at: 42 put: queued.
	[ [ queued wait. self mournAll ] repeat ] forkAt: Processor userInterruptPriority named: 'finalization'
]

{ #category : #running }
Finalizer class >> mournAll [
	| mourner |
	[ (mourner := self nextMourner) == nil ] whileFalse: [
		[ mourner mourn ] on: UnhandledError do: [ :error | Smalltalk reportUnhandled: error exception ] ]
]

{ #category : #running }
Finalizer class >> nextMourner [
	<primitive: 172>
	^ nil
]
