/** One word a day from 1 January 2022, a fortnight a line. Frozen: see `daily-word.ts`. */
export const firstSeason: readonly string[] = `
primo telar serio amigo hongo malla roble jurar aldea playa fijar pasta bambú enero
recta tecla multa usted parar zorro capaz tilde morsa rumor rimar palma lejos flora
razón magma pompa cenar senda gozar tango volar fácil lirio andar nunca gusto genio
bolso favor ídolo mudar pluma ajeno deber susto vocal nariz época tarde punta barco
marzo cañón junto cauce hacer poeta lápiz fruta peaje hueso coral miope saldo legal
lleno carne dieta texto pelea fango rival vacío fiera tropa clima etapa robar talón
pesar dolor curva saber caída secar tomar torta buque farsa hueco mirlo presa creer
ébano diván fluir firma oasis igual pinza mitad dulce tapar selva cerdo latón cómic
torso manta decir panal extra grave óvalo tarta horno trece perla tarea duelo istmo
pizca guiño coser regla tapiz rollo radio buzón líder élite signo cedro acaso girar
surco fallo trama moler óxido frase julio nevar trozo icono árido abeja gorro harto
copia musgo tejón pulir bazar olivo polen valor riego funda ópera museo riñón prado
obrar astro ayuda cromo deseo quien diana bajar acera sobre cuero pesca ratón gorra
vídeo sable impar rodeo citar melón mixto junio canal apodo truco colar blusa habla
hábil parra casco termo fideo tinte barba ducha quizá boxeo casar tenue prosa savia
velar madre ruina torpe media queso atrás donde palco coste bufón golpe pobre clavo
araña coche oruga rubio salsa faena idear hielo pulpa lamer limón rizar calor tirón
ahora novio flojo sauce marea cesto calle gripe vejez finca cofre sonda libra picar
echar morir pedir freno metal papel sitio lucha ángel tenso viejo poste polar plaza
sordo aleta serie chico trigo guiso perro sello yogur tenaz tabla dardo reñir tejer
rumbo sanar punto rosal revés traer donar dique durar feria árbol polvo justo grato
pasar carro espía prisa listo costa guapo abajo potro cargo verso jaula dudar trino
pleno color mango veloz tallo nieto botón botar valer dosis dólar nieve temor lavar
trapo mundo cruce manía chapa dorso reloj drama llama podar audaz sudor verde peine
ocaso claro cerro doble grada manto arnés añejo bucle limar venir bueno rombo marca
ancla ideal nicho cifra grupo dañar siete tirar anexo actor panda usual curar causa
zarza otoño pisar obvio ronda besar menos sucio lince ámbar jabón fatal dorar bulto
brisa choza pedal cerco huevo hilar poder deuda mecer baile humor ronco cueva noria
pecho naipe matiz piojo circo flota luego villa haber alzar pagar pilar juego mejor
junco ceder suave mamut batir criar sonar soñar medir atlas fauna lento hacia ruido
robot grado plano culto bando podio siglo natal furor arena monje ostra sauna opaco
crema pulpo balón sabio virus canoa corte tanto adobe helar techo cocer marco vuelo
grifo gaita ciego asado radar rasgo herir sagaz grito joven freír mecha mente hogar
vivir pollo hiena línea naval final gesto magia vagar crudo vapor único cobre lunes
fondo forma pizza ácido pasto caspa tótem fobia señor ópalo carga gamba temer patio
vagón guion bañar adiós himno rampa común hebra grasa muela miedo mural vigor salir
noche garza tapón fibra arder barra aliar notar beber meter flúor jarra queja poema
yegua mutuo optar traje cinta jamás latir jarro pelar terco sutil fuego falta fogón
túnel norma farol sabor bulbo hurón feroz trazo dátil grano banda unión antes ganso
burla boina hondo honor sacar sismo carpa delta buceo suero crear cazar telón bolsa
solar nadar mimar turno rocío dicho cebra láser duque resto garra oveja llano negar
moral tonel caber pegar plata total vasto dócil curso cable mosca labio calvo ficha
mover clave fósil trato manga yerno nadie ardor ritmo pulso letra hasta sudar breve
lejía placa lista audio dueño carta plomo torno monja venda señal denso débil ánimo
poner arroz tocar caoba gasto aguja usado picor héroe suelo tenis plato sueño ceñir
tacón mayor álamo nuevo bingo resta varón talla anual mojar cruel local pañal pausa
burro libre trago domar norte bahía odiar cacao nivel tutor timón ozono santo ciclo
dejar flaco botín trono salvo rugir jamón firme talco momia clase nacer autor andén
zueco logro aviso parte conde vista rueda lanza tarro balsa panel mucho digno tinta
tener viudo pardo regar pacto avión zanja bello calma llaga soplo cobra rezar fresa
danza mismo éxito celda oeste molde plaga sumar toque rozar verbo globo libro tramo
cesta tribu barro oreja reina banco penal furia censo panza álbum ancho pista cisne
rural padre pieza zurdo metro venta jugar átomo tripa bruma ganar virar votar cavar
toser error comer doler gente falda corto altar pared cerca balde torre hotel sorbo
cabra culpa labor tumba agudo rotar entre leche cuota reino litro piano rabia fuera
feliz paseo pauta tacto talar verja mesón recto lindo rogar salto latín largo dicha
salud motor silla tibio rifar lugar muslo manso broma civil folio monte borde cinco
disco menor agrio remar cielo barca malva orden oliva frito lucir bomba brote envío
larva tenor salón viaje mirar subir noble rodar lunar cajón tigre ética abeto canto
asear jalea pulga lirón medio falso mando fecha forro gallo abrir brazo renta untar
retar atroz valla rayar guiar valle fruto rango azada campo gruta caldo abril flujo
llave aroma móvil socio vital bravo rigor nueve
`
  .trim()
  .split(/\s/);
