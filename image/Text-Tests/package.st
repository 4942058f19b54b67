Package { #name : 'Text-Tests' }
