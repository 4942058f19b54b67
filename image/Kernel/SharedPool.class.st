"
A subclass of mine holds class variables that other classes share by naming it as a pool.
"
Class {
	#name : #SharedPool,
	#superclass : #Object,
	#category : #Kernel
}
